import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { WasmTree } from '../../src/games/hex/engine/wasm/wasm-tree.js';
import { testHost } from '../../src/testing/host.js';
import { Model, VALUE_WEIGHT } from './model.js';
import { descend, newOptimiserState } from './optimiser.js';
import { CONVOLUTIONS, dequantise, initialParameters, POLICY, quantise } from './parameters.js';
import { PARAMETER_COUNT, VALUE_HIDDEN, VALUE_OUTPUT } from './parameters.js';
import { playGame } from './self-play.js';

const host = testHost();
const model = await Model.load(host);
const tree = await WasmTree.load(testHost(), 1);
const initial = initialParameters(seededRandom(1));
tree.setWeights(quantise(initial));
const samples = await playGame(tree, { columns: 6, rows: 6, simulations: 20 }, seededRandom(3));

function lossOf(batch) {
  model.beginBatch(1);
  const losses = batch.map((sample, index) => model.learn(sample, index % 2 === 1));
  return losses.reduce((sum, { policy, value }) => sum + policy + VALUE_WEIGHT * value, 0);
}

test('the gradient is the slope of the loss, in every part of the network', () => {
  const batch = samples.slice(0, 2);
  const starts = CONVOLUTIONS.flatMap(({ start, biases }) => [start, biases]);
  const bounds = [...starts, POLICY, VALUE_HIDDEN, VALUE_OUTPUT, PARAMETER_COUNT];
  model.parameters.set(initial);
  lossOf(batch);
  const gradient = model.gradient.slice();
  for (let part = 1; part < bounds.length; part++) {
    const direction = gradient.map((slope, at) =>
      at >= bounds[part - 1] && at < bounds[part] ? slope : 0,
    );
    const squaredNorm = direction.reduce((sum, slope) => sum + slope * slope, 0);
    const step = 5e-4 / Math.sqrt(squaredNorm);
    const [up, down] = [step, -step].map((size) => {
      model.parameters.set(initial.map((value, at) => value + size * direction[at]));
      return lossOf(batch);
    });
    expect((up - down) / (2 * step) / squaredNorm).toBeCloseTo(1, 1);
  }
});

test('the optimiser fits a game, and the int16 engine then knows it too', async () => {
  const batch = samples
    .slice(0, 2)
    .map((sample, index) => ({ ...sample, value: index % 2 ? 0.8 : 0.2 }));
  const state = newOptimiserState();
  model.parameters.set(initial);
  const before = lossOf(batch);
  for (let step = 0; step < 80; step++) {
    model.beginBatch(step);
    for (const sample of batch) model.learn(sample, step % 2 === 1);
    descend(model.parameters, model.gradient, state, 1 - step / 80);
  }
  expect(lossOf(batch)).toBeLessThan(before / 4);

  tree.setWeights(quantise(model.parameters));
  for (const { policy, value, ...position } of batch) {
    tree.setRoot(position, { method: 'network', seed: 1, memoryMb: 1, threads: 1, reuse: false });
    await tree.grow(1, { interrupted: () => false });
    const { mean, priors } = tree.view([]);
    expect(Math.abs(mean - value)).toBeLessThan(0.15);
    expect(
      policy.reduce((sum, share, cell) => sum + Math.min(share, priors[cell]), 0),
    ).toBeGreaterThan(0.7);
  }
});

test('training can go on from a file of weights', () => {
  const restored = dequantise(quantise(initial));
  expect(Math.max(...restored.map((value, at) => Math.abs(value - initial[at])))).toBeLessThan(
    1e-3,
  );
});
