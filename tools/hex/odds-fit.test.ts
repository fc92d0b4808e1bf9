import { describe, expect, test } from 'vitest';
import { fitPower } from './odds-fit.js';

/** `won` of a hundred games go to Black. */
const games = (blackRates, won) =>
  Array.from({ length: 100 }, (_, game) => ({ blackRates, blackWon: game < won }));

describe('the power of the odds', () => {
  test.each([
    [0.75, 75, 1],
    [0.75, 90, 2],
    [0.25, 10, 2],
    [0.9, 75, 0.5],
  ])('of a win rate of %f that wins %i in a hundred is %f', (rate, won, power) => {
    expect(fitPower(games([rate], won)).power).toBeCloseTo(power);
  });

  test('is no surer for more moves of the same games', () => {
    const binomial = 1 / Math.sqrt(100 * 0.9 * 0.1) / Math.log(3);
    expect(fitPower(games([0.75], 90)).error).toBeCloseTo(binomial);
    expect(fitPower(games([0.75, 0.75, 0.75], 90)).error).toBeCloseTo(binomial);
  });

  test('leaves out certain win rates', () => {
    expect(fitPower(games([0.75, 1], 90)).power).toBeCloseTo(2);
  });

  test('has no best value without an upset', () => {
    expect(fitPower(games([0.75], 100))).toBeUndefined();
  });
});
