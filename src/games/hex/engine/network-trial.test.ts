import { expect, it } from 'vitest';
import { seededRandom } from '../../../base/random.js';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { hex } from '../rules/game.js';
import { runNetworkTrial } from './network-trial.js';
import { PlainNetwork } from './plain/network.js';
import { WasmTree } from './wasm/wasm-tree.js';
import { layoutOf, makeWeights } from './wasm/weights.js';

const [wasm, ts] = [engines.wasm(testHost({ checked: true })), engines.ts(testHost())];

it.each(['1', '3x7', '11', '19'])(
  'gives the same bits in both engines on size %s',
  async (size) => {
    const checksum = async (engine, seed) => {
      const request = { position: hex.start({ size }), count: 2, seed };
      return (await engine.network(request, createControl())).checksum;
    };
    expect(await checksum(wasm, 1)).toBe(await checksum(ts, 1));
    expect(await checksum(wasm, 2)).not.toBe(await checksum(wasm, 1));
  },
);

const SIZE = { columns: 5, rows: 4 };

/** What each engine's network gives to `use`, with weights from `weightAt`. */
async function inBoth(channels, weightAt, use) {
  const shape = { channels, plan: 'nBb' };
  const weights = Int16Array.from({ length: layoutOf(shape).count }, (_, at) => weightAt(at));
  const file = makeWeights(shape, weights);
  const tree = await WasmTree.load(testHost({ checked: true }), 1);
  tree.setWeights(file);
  return [await tree.withNetwork(SIZE, use), await use(new PlainNetwork(file, SIZE))];
}

const checksumOf = async (network) =>
  (await runNetworkTrial(network, { count: 2, seed: 1 }, createControl())).checksum;

it.each([32, 96, 128])('gives the same bits in both engines with %i channels', async (channels) => {
  const random = seededRandom(channels);
  const [first, second] = await inBoth(channels, () => 400 * (random() - 0.5), checksumOf);
  expect(first).toBe(second);
});

it.each([100, 32767])('cuts off sums that outgrow an int16, with weights of %i', async (weight) => {
  const policyOf = async (network) => {
    network.features.fill(256);
    network.run();
    return [...network.policy];
  };
  const [first, second] = await inBoth(64, () => weight, policyOf);
  expect(first).toEqual(second);
  // Every sum is cut off alike. One that wrapped round would differ at the edges.
  expect(new Set(first).size).toBe(1);
  expect(first[0]).toBeGreaterThan(0);
});

it('keeps to its biases where they dwarf the inputs', async () => {
  const layers = layoutOf({ channels: 64, plan: 'nBb' });
  const { biases } = layers.convolutions[2];
  const isBias = (at) => at >= biases.start && at < biases.start + biases.columns;
  const weightAt = (at) => (isBias(at) ? 4096 : at === layers.heads.weights.start ? 2048 : 0);
  const logitOf = async (network) => (network.run(), network.policy[0]);
  for (const logit of await inBoth(64, weightAt, logitOf)) expect(logit).toBeCloseTo(2, 2);
});
