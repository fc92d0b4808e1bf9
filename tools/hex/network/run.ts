// A training run. The first shard learns, and plays when it has nothing new to learn from. The
// others only play, with the newest weights.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, quote } from '../../../src/base/errors.js';
import {
  isRunnable,
  parseWeights,
  type Shape,
} from '../../../src/games/hex/engine/wasm/weights.js';
import { estimateElo, type EloEstimate } from '../../../src/runs/match/elo.js';
import type { Progress, RunFolder } from './folder.js';
import type { Program } from './native.js';
import {
  FILES_TO_BEGIN,
  lessonsFor,
  paceOf,
  ROUNDS_A_GENERATION,
  WINDOW_FILES,
} from './schedule.js';

export interface Plan extends Partial<Shape> {
  /** The weights that a new run starts from. A shape makes them larger. */
  readonly from: string;
  readonly generations: number;
  /** What a shard plays at a time: one file of games. */
  readonly positions: number;
  /** Multiplies the simulations a move. */
  readonly effort: number;
  /** The first learning rates, in per cent of those for a new network. */
  readonly pace: number;
  /** The one board to play on, in place of all. */
  readonly size?: number;
  /** The pairs of games that measure a generation against the last. */
  readonly pairs: number;
  readonly seed: number;
}

export interface Generation {
  readonly generation: number;
  readonly positions: number;
  /** On positions that had not been learnt from yet. */
  readonly losses: { policy: number; value: number };
  readonly gain: EloEstimate;
}

const WAITING_MS = 1000;
const GAUGE_SIZE = 11;

export class Run {
  private readonly rounds: number;

  constructor(
    private readonly trainer: Program,
    private readonly folder: RunFolder,
    private readonly plan: Plan,
  ) {
    this.rounds = plan.generations * ROUNDS_A_GENERATION;
  }

  /** The work of a shard other than the first. Nobody waits for it, so it may come and go. */
  async help(shard: number): Promise<void> {
    for (;;) {
      const progress = this.folder.readProgress();
      if (!progress) await sleep(WAITING_MS);
      else if (progress.round < this.rounds) await this.play(progress.round, shard);
      else return;
    }
  }

  /** The first shard's work. It goes on from the folder, if a run has begun there. */
  async *lead(): AsyncGenerator<Generation> {
    const { folder } = this;
    let { round, files } = folder.readProgress() ?? (await this.start());
    let unseen: number[][] = [];
    while (round < this.rounds) {
      const fresh = folder.namesOn('fresh');
      if (fresh.length < (round === 0 ? FILES_TO_BEGIN : 1)) {
        await this.play(round, 1);
        continue;
      }
      unseen.push(await this.learn(round, fresh));
      files += fresh.length;
      const generation = ++round / ROUNDS_A_GENERATION;
      if (Number.isInteger(generation)) folder.keepLatestAs(generation);
      folder.writeProgress({ round, files });
      if (!Number.isInteger(generation)) continue;

      const [policy, value] = [0, 1].map((index) => meanOf(unseen.map((each) => each[index])));
      const gain = await this.gauge(generation);
      yield { generation, positions: files * this.plan.positions, losses: { policy, value }, gain };
      unseen = [];
    }
  }

  private job(name: string, purpose: unknown, ...words: (string | number)[]): Promise<number[]> {
    return this.trainer(name, `${this.plan.seed} ${name} ${purpose}`, ...words);
  }

  private async start(): Promise<Progress> {
    const { shape } = parseWeights(await readFile(this.plan.from));
    const { from, channels = shape.channels, plan = shape.plan } = this.plan;
    if (channels < shape.channels || !isRunnable({ channels, plan })) {
      throw new InputError(
        `a network cannot grow from ${shape.channels} channels to ${channels} and the plan ${quote(plan)}`,
      );
    }
    await this.job('start', 0, from, this.folder.latest, channels, plan);
    const progress = { round: 0, files: 0 };
    this.folder.keepLatestAs(0);
    this.folder.writeProgress(progress);
    return progress;
  }

  private async play(round: number, shard: number): Promise<void> {
    const { folder } = this;
    const { positions, effort, size = 0 } = this.plan;
    const name = folder.nameForGames(round, shard);
    await this.job(
      'play',
      name,
      folder.latest,
      folder.games('fresh', name),
      positions,
      effort,
      size,
    );
  }

  private async learn(round: number, fresh: readonly string[]): Promise<number[]> {
    const { folder } = this;
    const window = [
      ...fresh.map((name) => folder.games('fresh', name)),
      ...folder.namesOn('learnt').map((name) => folder.games('learnt', name)),
    ].slice(0, Math.max(WINDOW_FILES, fresh.length));
    const { positions, pace } = this.plan;
    const amounts = [
      lessonsFor(fresh.length) * positions,
      (pace / 100) * paceOf(round, this.rounds),
    ];
    const losses = await this.job(
      'learn',
      round,
      folder.latest,
      folder.checkpoint,
      ...amounts,
      ...window,
    );
    folder.shelve(fresh, WINDOW_FILES);
    return losses;
  }

  private async gauge(generation: number): Promise<EloEstimate> {
    const { pairs, size = GAUGE_SIZE } = this.plan;
    const rivals = [generation, generation - 1].map((each) => this.folder.generation(each));
    const results = await this.job('gauge', generation, ...rivals, pairs, size);
    return estimateElo(results.map((points) => ({ games: 2, points, weight: 1 })));
  }
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
