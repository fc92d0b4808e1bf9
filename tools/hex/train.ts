// Trains the Hex network by self-play. docs/hex-engine.md gives the command.
import { Command } from 'commander';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Host } from '../../src/game/engine.js';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { vectorsFor } from '../../src/games/hex/engine/wasm/cores.js';
import { WasmTree } from '../../src/games/hex/engine/wasm/wasm-tree.js';
import { fileCache } from '../../src/worker/platform/node-cache.js';
import { Model } from './model.js';
import { descend, newOptimiserState, type OptimiserState } from './optimiser.js';
import { dequantise, initialParameters, quantise } from './parameters.js';
import { TRAINED_GENERATION, gameSettings, paceOf, stepsOf, windowOf } from './schedule.js';
import { playGame, type Sample } from './self-play.js';

/** Everything that a run needs in order to go on. */
interface Run {
  generation: number;
  samplesPlayed: number;
  samples: Sample[];
  parameters: Float32Array;
  /** A running average of the parameters, which plays better than they do. */
  averaged: Float32Array;
  optimiser: OptimiserState;
}

const SAMPLES_A_GENERATION = 1000;
/** A trained network plays so many before it learns again, or it would forget what it knew. */
const SAMPLES_TO_RESTART = 15_000;
const BATCH = 128;
const GENERATIONS_A_CHECKPOINT = 5;

const options = new Command('train')
  .requiredOption('--folder <path>', 'for the checkpoint and the weights; a run there is resumed')
  .option('--generations <n>', 'the generation to stop at', Number, 120)
  .option('--from <file>', `a trained network to start from, as generation ${TRAINED_GENERATION}`)
  .option('--seed <n>', 'the same seed gives the same network', Number, 1)
  .parse()
  .opts<{ folder: string; generations: number; from?: string; seed: number }>();

const host: Host = { loadAsset: (url) => readFile(url), cache: fileCache() };
const trees = await Promise.all([1, 2, 3].map((vectors) => WasmTree.load(host, vectors)));
const model = await Model.load(host);

function newRun(): Run {
  const { from, seed } = options;
  const parameters = from ? dequantise(readFileSync(from)) : initialParameters(seededRandom(seed));
  return {
    generation: from ? TRAINED_GENERATION : 0,
    samplesPlayed: from ? TRAINED_GENERATION * SAMPLES_A_GENERATION - SAMPLES_TO_RESTART : 0,
    samples: [],
    parameters,
    averaged: parameters.slice(),
    optimiser: newOptimiserState(),
  };
}

async function play(run: Run, random: () => number): Promise<number> {
  const weights = quantise(run.averaged);
  for (const tree of trees) tree.setWeights(weights);
  let games = 0;
  for (; run.samplesPlayed < (run.generation + 1) * SAMPLES_A_GENERATION; games++) {
    const settings = gameSettings(run.generation, random);
    const tree = trees[vectorsFor(settings) - 1];
    const samples = await playGame(tree, settings, random);
    run.samples.push(...samples);
    run.samplesPlayed += samples.length;
  }
  run.samples = run.samples.slice(-windowOf(run.samplesPlayed));
  return games;
}

function learn(run: Run, random: () => number): string {
  const total = { policy: 0, value: 0 };
  const steps = stepsOf(run.generation);
  model.parameters.set(run.parameters);
  for (let step = 0; step < steps; step++) {
    model.beginBatch(Math.floor(random() * 2 ** 32));
    for (let index = 0; index < BATCH; index++) {
      const { policy, value } = model.learn(pickOne(run.samples, random), random() < 0.5);
      total.policy += policy / (BATCH * steps);
      total.value += value / (BATCH * steps);
    }
    descend(
      model.parameters,
      model.gradient,
      run.optimiser,
      paceOf(run.generation, options.generations),
    );
    const share = 1 / Math.min(10 + run.generation, 100);
    model.parameters.forEach(
      (value, at) => (run.averaged[at] += share * (value - run.averaged[at])),
    );
  }
  run.parameters.set(model.parameters);
  return `policy loss ${total.policy.toFixed(3)}, value loss ${total.value.toFixed(4)}`;
}

mkdirSync(options.folder, { recursive: true });
const checkpoint = join(options.folder, 'checkpoint');
const run = existsSync(checkpoint) ? (deserialize(readFileSync(checkpoint)) as Run) : newRun();
while (run.generation < options.generations) {
  const random = seededRandom(seededRandom(options.seed)() * 2 ** 31 + run.generation);
  const games = await play(run, random);
  const losses = learn(run, random);
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.log(`generation ${++run.generation}: ${games} games, ${losses}, ${seconds} s of CPU`);
  if (run.generation % GENERATIONS_A_CHECKPOINT === 0 || run.generation === options.generations) {
    writeFileSync(join(options.folder, `network-${run.generation}.bin`), quantise(run.averaged));
    writeFileSync(`${checkpoint}.new`, serialize(run));
    renameSync(`${checkpoint}.new`, checkpoint);
  }
}
