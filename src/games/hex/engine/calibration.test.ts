import { expect, test } from 'vitest';
import { calibrate } from './calibration.js';

test.each([
  [0.6, 0.629],
  [0.75, 0.807],
  [0.9, 0.946],
])('a mean of %f is a win rate of %f, for either side', (mean, winRate) => {
  expect(calibrate(mean)).toBeCloseTo(winRate, 3);
  expect(calibrate(1 - mean)).toBeCloseTo(1 - winRate, 3);
});

test('an even game and a certain one stay so', () => {
  expect([0, 0.5, 1].map(calibrate)).toEqual([0, 0.5, 1]);
});
