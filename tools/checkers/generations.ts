// Training in generations: play with the current network, then fit it to the recent games.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatWeights } from '../../src/games/checkers/engine/weights.js';
import type { Host } from '../../src/game/engine.js';
import { SAMPLE_BYTES, Trainer } from './trainer.js';

export interface Schedule {
  readonly generations: number;
  /** New samples in each generation. */
  readonly samples: number;
  /** Nodes a move in self-play. */
  readonly nodes: number;
  /** Samples that each generation learns from, old ones among them. */
  readonly draws: number;
  /** The share of all samples, the latest, that they are drawn from. */
  readonly window: number;
  readonly rate: number;
  readonly tables: number;
  readonly seed: number;
}

export interface Generation {
  readonly samples: number;
  /** The mean squared error on the new samples, before they are learned from. */
  readonly unseenError: number;
  readonly fittedError: number;
}

/** A generation's learning rate falls in these steps, so that its network has settled. */
const RATE_SHARES = [1, 1, 1, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15, 0.05];
const MEASURING_DRAWS = 60_000;

/** Goes on from what `folder` holds, and leaves `weights.bin` there after each generation. */
export async function* train(
  host: Host,
  folder: string,
  schedule: Schedule,
): AsyncGenerator<Generation> {
  const { generations, samples, nodes, draws, window, rate, tables, seed } = schedule;
  mkdirSync(folder, { recursive: true });
  const samplesFile = join(folder, 'samples-v1');
  const parametersFile = join(folder, 'parameters-v1');
  const earlier = existsSync(samplesFile) ? readFileSync(samplesFile) : new Uint8Array();

  const room = Math.ceil(earlier.length / SAMPLE_BYTES) + generations * samples;
  const trainer = await Trainer.load(host, tables, room, generations);
  trainer.addSamples(earlier);
  trainer.seed(seed + trainer.count);
  if (existsSync(parametersFile)) trainer.parameters.set(readFileSync(parametersFile));
  else trainer.randomise();

  for (let generation = 0; generation < generations; generation++) {
    appendFileSync(samplesFile, trainer.play(samples, nodes));
    const unseenError = trainer.fit(samples, Math.min(samples, MEASURING_DRAWS), 0);
    const recent = Math.max(samples, Math.floor(trainer.count * window));
    const errors = RATE_SHARES.map((share) =>
      trainer.fit(recent, draws / RATE_SHARES.length, rate * share),
    );
    writeFileSync(parametersFile, trainer.parameters.slice());
    writeFileSync(join(folder, 'weights.bin'), formatWeights(trainer.weights()));
    yield { samples: trainer.count, unseenError, fittedError: errors[errors.length - 1] };
  }
}
