import { expect, test } from 'vitest';
import { calibrate } from './calibration.js';

const board = (columns, rows = columns) => ({ columns, rows });

test.each([
  [2, 2, 0.853],
  [7, 7, 0.853],
  [11, 11, 0.832],
  [16, 16, 0.75],
  [19, 19, 0.716],
  [9, 16, 0.812],
  [16, 9, 0.812],
])('odds of three to one on %i×%i are a win rate of %f', (columns, rows, winRate) => {
  expect(calibrate(0.75, board(columns, rows))).toBeCloseTo(winRate, 3);
  expect(calibrate(0.25, board(columns, rows))).toBeCloseTo(1 - winRate, 3);
});

test('an even game and a certain one stay so on every board', () => {
  for (let side = 1; side <= 19; side++) {
    expect([0, 0.5, 1].map((mean) => calibrate(mean, board(side)))).toEqual([0, 0.5, 1]);
  }
});
