import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseWeights } from '../../src/games/checkers/engine/weights.js';
import { scratchFolder } from '../../src/testing/cli.js';
import { testHost } from '../../src/testing/host.js';
import { train } from './generations.js';

const SCHEDULE = {
  generations: 1,
  samples: 3000,
  nodes: 30,
  draws: 30_000,
  window: 1,
  rate: 0.002,
  fresh: true,
};

async function trainOnce(folder, seed) {
  const { value } = await train(testHost(), folder, { ...SCHEDULE, tables: 0, seed }).next();
  return { ...value, weights: readFileSync(join(folder, 'weights.bin')) };
}

test('training learns, and goes on from its folder', async () => {
  const folder = scratchFolder();
  const first = await trainOnce(folder, 1);
  expect(first.fittedError).toBeLessThan(0.7 * first.unseenError);
  expect(() => parseWeights(first.weights)).not.toThrow();
  expect((await trainOnce(folder, 1)).samples).toBeGreaterThanOrEqual(first.samples + 3000);
});

test('the seed decides the weights', async () => {
  const weightsOf = async (seed) => (await trainOnce(scratchFolder(), seed)).weights;
  const weights = await weightsOf(1);
  expect(weights.equals(await weightsOf(1))).toBe(true);
  expect(weights.equals(await weightsOf(2))).toBe(false);
});
