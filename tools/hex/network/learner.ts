// Fits the network to the newest games.
import { pickOne } from '../../../src/base/random.js';
import type { Losses, Model } from './model.js';
import { descend, newOptimiserState, type OptimiserState } from './optimiser.js';
import { quantise, type Parameters } from './parameters.js';
import type { Sample } from './samples.js';
import { BATCH } from './schedule.js';

export interface Learning {
  readonly parameters: Parameters;
  /** A running average of the parameters, which plays better than they do. */
  readonly averaged: Parameters;
  readonly optimiser: OptimiserState;
}

const AVERAGED_STEPS = 150;

export function startLearning(first: Parameters): Learning {
  const [parameters, averaged] = [structuredClone(first), structuredClone(first)];
  return { parameters, averaged, optimiser: newOptimiserState(parameters) };
}

/** Takes one step on a batch drawn from `samples`, and returns its mean losses before the step. */
export function learnBatch(
  model: Model,
  { parameters, averaged, optimiser }: Learning,
  samples: readonly Sample[],
  pace: number,
  random: () => number,
): Losses {
  const mean = { policy: 0, value: 0, reply: 0, owner: 0 };
  model.beginBatch(quantise(parameters));
  for (let index = 0; index < BATCH; index++) {
    const losses = model.learn(pickOne(samples, random), Math.floor(random() * 2 ** 32));
    for (const name of Object.keys(mean) as (keyof Losses)[]) mean[name] += losses[name] / BATCH;
  }
  descend(parameters, model.gradient, optimiser, pace);
  for (let at = 0; at < averaged.values.length; at++) {
    averaged.values[at] += (parameters.values[at] - averaged.values[at]) / AVERAGED_STEPS;
  }
  return mean;
}
