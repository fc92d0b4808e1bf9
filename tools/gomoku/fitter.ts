// Fits the evaluation and the policy to games: the binding of assembly/gomoku/training/index.ts.
import { pickOne } from '../../src/base/random.js';
import type { Host } from '../../src/game/engine.js';
import { WEIGHTS } from '../../src/games/gomoku/engine/weights.js';
import { Core } from '../../src/runtime/core.js';
import type { PlayedGame } from './self-play.js';
import type { Exports, Imports } from './training.generated.js';

export interface Errors {
  /** The mean squared error of the win rate, and the cross-entropy of the best move. */
  readonly value: number;
  readonly policy: number;
}

const BATCH = 512;
/** A replay stops at this share of its positions, so that a batch draws on many games. */
const SAMPLED_SHARE = 0.35;
/** A target is the search's win rate, blended with this much of the next position's target. */
const HINDSIGHT = 0.7;

/** What each position turned out to be worth. A whim says nothing of the position before it. */
export function targetsOf({ plies }: PlayedGame): number[] {
  const targets = plies.map(({ winRate }) => winRate);
  for (let at = plies.length - 2; at >= 0; at--) {
    const { played, best, winRate } = plies[at];
    if (played !== best || winRate === 0 || winRate === 1) continue;
    targets[at] += HINDSIGHT * (1 - targets[at + 1] - winRate);
  }
  return targets;
}

export class Fitter {
  readonly trainer: number;
  private readonly boards = new Map<number, number>();

  private constructor(
    readonly core: Core<Exports>,
    private readonly random: () => number,
  ) {
    const { exports, heap } = core;
    this.trainer = exports.createTrainer(heap.reserve(exports.TRAINER_BYTES.value).address);
    exports.initialise(this.trainer);
  }

  /** It begins with random parameters. */
  static async load(host: Host, random: () => number): Promise<Fitter> {
    const url = new URL('./training.wasm', import.meta.url);
    return new Fitter(await Core.load<Exports, Imports>(host, url, { random }), random);
  }

  /** The parameters themselves, to save or to replace. */
  get parameters(): Uint8Array {
    const { exports, memory } = this.core;
    const bytes = Float32Array.BYTES_PER_ELEMENT * exports.PARAMETER_COUNT.value;
    return new Uint8Array(memory.buffer, exports.parametersOf(this.trainer), bytes);
  }

  weights(): Int16Array {
    const { exports, memory } = this.core;
    exports.step(this.trainer, 0);
    return new Int16Array(memory.buffer, exports.weightsOf(this.trainer), WEIGHTS).slice();
  }

  /** An empty board. */
  boardOf(size: number): number {
    const { boards, core, trainer } = this;
    const board = boards.get(size) ?? core.exports.createBoard(trainer, size);
    boards.set(size, board);
    core.exports.takeAllBack(board);
    return board;
  }

  /** Learns from so many positions of these games, at a rate that falls evenly to nothing. */
  fit(games: readonly PlayedGame[], draws: number, rate: number): Errors {
    const { exports } = this.core;
    const { trainer, random } = this;
    const sums = { value: 0, policy: 0, values: 0, policies: 0 };
    exports.step(trainer, 0);
    for (let batchEnd = BATCH; sums.values < draws;) {
      const game = pickOne(games, random);
      const board = this.boardOf(game.size);
      const targets = targetsOf(game);
      for (const cell of game.opening) exports.play(board, cell);
      game.plies.forEach(({ played, best, winRate }, at) => {
        if (random() < SAMPLED_SHARE && exports.needsEstimate(board)) {
          sums.value += exports.learnValue(trainer, board, targets[at]);
          sums.values++;
          // In a lost position no move is the best.
          if (winRate > 0) sums.policy += exports.learnPolicy(trainer, board, best);
          if (winRate > 0) sums.policies++;
        }
        exports.play(board, played);
      });
      if (sums.values < batchEnd) continue;
      exports.step(trainer, rate * Math.max(0, 1 - sums.values / draws));
      batchEnd = sums.values + BATCH;
    }
    return { value: sums.value / sums.values, policy: sums.policy / sums.policies };
  }
}
