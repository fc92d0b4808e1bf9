import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/base/random.js';
import { WasmTree } from '../../../src/games/hex/engine/wasm/wasm-tree.js';
import { layoutOf } from '../../../src/games/hex/engine/wasm/weights.js';
import { stoneOf } from '../../../src/games/hex/rules/board.js';
import { testHost } from '../../../src/testing/host.js';
import { emptyCells, Judge } from './judge.js';
import { learnChoice } from './losses.js';
import { LOSS_WEIGHTS, Model } from './model.js';
import { descend, newOptimiserState } from './optimiser.js';
import { dequantise, grow, quantise } from './parameters.js';
import { samplesOf } from './samples.js';
import { playGame } from './self-play.js';
import { smallNetwork } from './testing.js';

const file = quantise(smallNetwork());
const initial = dequantise(file);
const model = await Model.load(testHost(), file);
const tree = await WasmTree.load(testHost(), 1);
tree.setWeights(file);
const random = seededRandom(3);
const game = await playGame(new Judge(tree, random), { columns: 7, rows: 7 }, 1, random);

/** The first positions of the game, with targets that the network does not expect. */
const batch = samplesOf(game.map((turn) => ({ ...turn, policy: true })))
  .slice(-2)
  .map((sample, index) => {
    const policy = new Float32Array(sample.cells.length);
    policy[emptyCells(sample)[9 * index + 8]] = 1;
    const last = sample.cells.map(() => stoneOf(sample.toMove));
    return { ...sample, policy, last, next: null, value: index ? 0.95 : 0.7 };
  });

function lossOf(parameters) {
  model.beginBatch(quantise(parameters));
  return batch
    .flatMap((sample, index) => Object.entries(model.learn(sample, index)))
    .reduce((sum, [name, loss]) => sum + LOSS_WEIGHTS[name] * loss, 0);
}

async function lookWith(weights, position) {
  tree.setWeights(weights);
  const { mean, priors } = await new Judge(tree, seededRandom(1)).look(position);
  return { mean, priors: priors.slice() };
}

test('the gradient is the slope of the loss, in every part of the network', () => {
  const { convolutions, heads, hidden, value } = layoutOf(initial.shape);
  lossOf(initial);
  const gradient = model.gradient.slice();
  const parts = [...convolutions, heads].flatMap(({ weights, biases }) => [weights, biases]);
  for (const { start, rows, columns } of [...parts, hidden, value]) {
    const slopes = gradient.subarray(start, start + rows * columns);
    const squaredNorm = slopes.reduce((sum, slope) => sum + slope * slope, 0);
    // A step long enough to outweigh the rounding of int16.
    const step = 0.15 / squaredNorm;
    const [up, down] = [step, -step].map((size) => {
      const values = initial.values.slice();
      slopes.forEach((slope, at) => (values[start + at] += size * slope));
      return { ...initial, values };
    });
    const [high, low] = [up, down].map((each) => dequantise(quantise(each)).values);
    const expected = gradient.reduce((sum, slope, at) => sum + slope * (high[at] - low[at]), 0);
    expect(Math.abs((lossOf(up) - lossOf(down)) / expected - 1), `at ${start}`).toBeLessThan(0.3);
  }
});

test("the optimiser fits two positions, and the engine's search then knows them", async () => {
  const parameters = structuredClone(initial);
  const state = newOptimiserState(parameters);
  for (let step = 0; step < 80; step++) {
    model.beginBatch(quantise(parameters));
    for (const sample of batch) {
      for (const turned of [0, 1]) model.learn(sample, 2 * step + turned);
    }
    descend(parameters, model.gradient, state, 16 - step / 5);
  }
  for (const { policy, value, ...position } of batch) {
    const { mean, priors } = await lookWith(quantise(parameters), position);
    expect(Math.abs(mean - value)).toBeLessThan(0.15);
    expect(priors[policy.indexOf(1)]).toBeGreaterThan(0.7);
  }
});

test('logits that are right but have all drifted are pulled back', () => {
  const slopesAt = (level) => {
    const logits = new Float32Array([level, level]);
    learnChoice(logits, new Uint8Array(2), new Float32Array([0.5, 0.5]), 1);
    return logits;
  };
  expect(Math.min(...slopesAt(50))).toBeGreaterThan(0);
  expect(Math.max(...slopesAt(-50))).toBeLessThan(0);
});

test('a network that has grown gives the same answers, and none can shrink', async () => {
  const { channels, plan } = initial.shape;
  const grown = grow(initial, { channels: channels + 8, plan: `${plan}Bn` }, random);
  expect(await lookWith(quantise(grown), batch[0])).toEqual(await lookWith(file, batch[0]));
  expect(() => grow(initial, { channels: channels - 8, plan }, random)).toThrow(/cannot grow/);
  expect(() => grow(initial, { channels, plan: 'nn' }, random)).toThrow(/must hold/);
});
