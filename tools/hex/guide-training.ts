// The solver proves the ends of seeded games, and its guide learns from each proof as it comes.
import { pickOne, seededRandom } from '../../src/base/random.js';
import { stoneOf } from '../../src/games/hex/rules/board.js';
import { createEngine, hex, type HexPosition } from '../../src/index.js';
import { Core } from '../../src/runtime/core.js';
import { MEGABYTE } from '../../src/runtime/heap.js';
import { toolHost } from '../host.js';
import type { Exports } from './guide-trainer.generated.js';

const SIZES = [7, 7, 8, 8, 8, 8, 9, 9, 10, 11];
/** A move is drawn from the priors of the player's network, to one of these powers. */
const POWERS = [0.2, 0.5, 1, 1, 1, 2];
/** These are played at random, and are never solved from. */
const OPENING_PLIES = 2;
/** For all positions of a game, which are solved from its end backwards. */
const NODE_BUDGETS = [600, 1000, 1500, 6000];
const SOLVER_BYTES = 12 * MEGABYTE;
const EXAMPLE_BYTES = 900 * MEGABYTE;
const LEARNING_RATE = 0.004;
/** The first games are few and alike, so the rate rises over this share of the run. */
const WARMING_SHARE = 0.1;

export class GuideTraining {
  private readonly player = createEngine('hex');
  private readonly random: () => number;
  private readonly cells;
  private readonly block;
  private readonly trainer: number;

  private constructor(
    private readonly core: Core<Exports>,
    seed: number,
  ) {
    this.random = seededRandom(seed);
    this.cells = core.heap.reserve(Math.max(...SIZES) ** 2);
    this.block = core.heap.reserve(SOLVER_BYTES);
    const examples = core.heap.reserve(EXAMPLE_BYTES);
    this.trainer = core.exports.createTrainer(examples.address, examples.bytes, seed);
  }

  /** It starts from the weights of the build. */
  static async open(seed: number): Promise<GuideTraining> {
    const url = new URL('./guide-trainer.wasm', import.meta.url);
    return new GuideTraining(await Core.load<Exports>(toolHost, url), seed);
  }

  get weights(): Float32Array {
    const { exports, memory } = this.core;
    return new Float32Array(memory.buffer, exports.guideWeights(), exports.WEIGHTS.value);
  }

  /** Yields the loss on each game, before it is learnt from. */
  async *run(games: number): AsyncGenerator<number> {
    const { exports } = this.core;
    const { address, bytes } = this.block;
    for (let game = 0; game < games; game++) {
      const size = pickOne(SIZES, this.random);
      const solver = exports.createSolver(address, bytes, size, size, size * size + 1, 0);
      const positions = await this.playUntilDecided(solver, size);
      let left = pickOne(NODE_BUDGETS, this.random);
      while (left > 0 && positions.length > OPENING_PLIES) {
        left -= exports.practise(this.trainer, solver, ...this.place(positions.pop()!), left);
      }
      const done = (game + 1) / (games + 1);
      const pace = Math.min(done / WARMING_SHARE, 1 - done);
      yield exports.learn(this.trainer, solver, LEARNING_RATE * pace);
    }
  }

  close(): void {
    this.player.close();
  }

  private async playUntilDecided(solver: number, size: number): Promise<HexPosition[]> {
    const positions = [];
    let position = hex.start({ size: String(size) });
    while (!this.core.exports.isDecided(solver, ...this.place(position))) {
      const power = positions.push(position) > OPENING_PLIES ? pickOne(POWERS, this.random) : 0;
      const { priors } = await this.player.run('glance', { position });
      // Of waits that are exponential at these rates, the shortest is a fair draw.
      const waits = Object.values(priors).map((prior) => -Math.log(this.random()) / prior ** power);
      position = hex.play(position, Object.keys(priors)[waits.indexOf(Math.min(...waits))]);
    }
    return positions;
  }

  private place({ cells, toMove }: HexPosition): [cells: number, mover: number] {
    this.cells.view(Uint8Array).set(cells);
    return [this.cells.address, stoneOf(toMove)];
  }
}
