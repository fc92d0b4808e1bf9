import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testHost } from '../../../../testing/host.js';
import { after } from '../testing/engines.js';
import { WasmTree } from './wasm-tree.js';
import { NETWORK } from './weights.js';

test.each([
  ['playouts', 1],
  ['network', 2],
  ['knowledge', 2],
])('by %s, a mean weighs the open moves by their visits to the power %i', async (method, power) => {
  const tree = await WasmTree.load(testHost(), 1);
  tree.setWeights(readFileSync(NETWORK));
  tree.setRoot(after(9, 'a2 e5'), { method, seed: 1, reuse: false, memoryMb: 1, threads: 1 });
  await tree.grow(1, { interrupted: () => false });
  let [total, weight] = [tree.view([]).mean, 1];
  await tree.grow(200, { interrupted: () => false });
  const { mean, means, visits } = tree.view([]);
  for (const [cell, count] of visits.entries()) {
    if (means[cell] < 0) continue;
    total += count ** power * means[cell];
    weight += count ** power;
  }
  expect(mean).toBeCloseTo(total / weight, 6);
});
