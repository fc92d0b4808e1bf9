import { expect, test } from 'vitest';
import { levelOf } from './levels.js';

// These do not depend on the network, so they stay when its levels are tuned.
test.each([
  [4, 100, 0.2],
  [5, 400, 0.1],
  [6, 1600, 0.05],
  [7, 6400, 0],
  [8, 20_000, 0],
  [9, 80_000, 0],
  [10, Infinity, 0],
])('without knowledge, level %i has %d simulations and slips %d', (level, simulations, slip) => {
  expect(levelOf(level, false)).toEqual({ method: 'playouts', simulations, slip });
});
