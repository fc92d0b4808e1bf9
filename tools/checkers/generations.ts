// Training in generations: play with the current network, then fit it to the recent games.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatWeights, loadWeights } from '../../src/games/checkers/engine/weights.js';
import { parseWeights } from '../../src/games/checkers/engine/weights.js';
import type { Host } from '../../src/game/engine.js';
import { SAMPLE_BYTES, Trainer } from './trainer.js';

export interface Schedule {
  readonly generations: number;
  /** New samples in each generation. */
  readonly samples: number;
  /** Nodes a move in self-play. */
  readonly nodes: number;
  /** Samples that each generation learns from. With 0 it only plays, for another process to fit. */
  readonly draws: number;
  /** The share of all samples, the latest, that they are drawn from. */
  readonly window: number;
  readonly rate: number;
  readonly tables: number;
  readonly seed: number;
  /** Whether a folder without weights starts from material alone, not from the shipped weights. */
  readonly fresh?: boolean;
}

export interface Generation {
  readonly samples: number;
  /** The mean squared error on the new samples, before they are learned from. */
  readonly unseenError: number;
  /** The same on the last draws, if there were any. */
  readonly fittedError: number | null;
}

/** A generation's learning rate falls in these steps, so that its network has settled. */
const RATE_SHARES = [1, 1, 1, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15, 0.05];
const MEASURING_DRAWS = 60_000;

/** Another process may read the file at any time. */
function replaceFile(path: string, bytes: Uint8Array): void {
  writeFileSync(`${path}.new`, bytes);
  renameSync(`${path}.new`, path);
}

/** Goes on from what `folder` holds, and leaves `weights.bin` there after each generation. */
export async function* train(
  host: Host,
  folder: string,
  schedule: Schedule,
): AsyncGenerator<Generation> {
  const { generations, samples, nodes, draws, window, rate, tables, seed, fresh } = schedule;
  mkdirSync(folder, { recursive: true });
  const samplesFile = join(folder, 'samples-v1');
  const parametersFile = join(folder, 'parameters-v2');
  const weightsFile = join(folder, 'weights.bin');
  const sampleCount = (): number =>
    Math.floor((statSync(samplesFile, { throwIfNoEntry: false })?.size ?? 0) / SAMPLE_BYTES);

  const trainer = await Trainer.load(host, tables);
  trainer.seed(seed + sampleCount());
  if (!existsSync(weightsFile)) {
    if (fresh) trainer.randomise();
    replaceFile(weightsFile, formatWeights(fresh ? trainer.weights : await loadWeights(host)));
  }

  for (let generation = 0; generation < generations; generation++) {
    const weights = parseWeights(readFileSync(weightsFile));
    const played = await trainer.play(weights, samples, nodes);
    appendFileSync(samplesFile, played);
    if (existsSync(parametersFile)) trainer.parameters.set(readFileSync(parametersFile));
    else trainer.weights = weights;
    const unseenError = trainer.fit(played, Math.min(samples, MEASURING_DRAWS), [0]);

    const count = sampleCount();
    let fittedError = null;
    if (draws > 0) {
      const first = count - Math.max(samples, Math.floor(count * window));
      const recent = readFileSync(samplesFile).subarray(first * SAMPLE_BYTES, count * SAMPLE_BYTES);
      const rates = RATE_SHARES.map((share) => rate * share);
      fittedError = trainer.fit(recent, draws, rates);
      replaceFile(parametersFile, trainer.parameters.slice());
      replaceFile(weightsFile, formatWeights(trainer.weights));
    }
    yield { samples: count, unseenError, fittedError };
  }
}
