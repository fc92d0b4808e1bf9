import { expect } from 'vitest';
import { compileStrictly, scratchFolder, smallNetwork, test } from './testing/scratch.js';

const folder = scratchFolder();
const FLAGS = '-O1 -march=native -DEMULATED -Wno-unknown-pragmas';
const probe = await compileStrictly('gpu/probes', folder, FLAGS);
const weights = smallNetwork(folder, 64);
const POSITIONS = 5;
const MATRICES = 10;

const worstOf = (distances) => Math.max(...distances.map(Math.abs));

test("the GPU's kernels answer as the processor's do", async () => {
  const distances = await probe('looks', 'chance', weights, 4);
  expect(distances).toHaveLength(2 * POSITIONS);
  expect(worstOf(distances.splice(0, POSITIONS)), 'log odds').toBeLessThan(0.3);
  expect(worstOf(distances), 'logits').toBeLessThan(0.1);
});

test('they learn the same from a batch', async () => {
  const distances = await probe('learning', 'chance', weights);
  expect(distances).toHaveLength(POSITIONS + 2 + 2 * MATRICES);
  // Each has its own playouts. From there on both use the GPU's features.
  expect(worstOf(distances.splice(0, POSITIONS)), 'features').toBeLessThan(0.15);
  expect(worstOf(distances.splice(0, 2)), 'losses').toBeLessThan(0.005);
  expect(worstOf(distances.splice(0, MATRICES)), 'slopes').toBeLessThan(0.05);
  expect(worstOf(distances), 'steps').toBeLessThan(0.005);
});

test('a network of another width is refused', () =>
  expect(probe('looks', 'chance', smallNetwork(folder, 32), 1)).rejects.toThrow(/not 32/));
