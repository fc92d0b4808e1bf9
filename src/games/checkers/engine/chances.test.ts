import { expect, test } from 'vitest';
import { percentsOf } from '../../../study/describe.js';
import { estimateOf } from './chances.js';
import { WIN } from './scores.js';

test('the chances add up, mirror each other, rise with the score, and are never certain', () => {
  for (let pieces = 2; pieces <= 24; pieces += 11) {
    for (let score = -300; score <= 300; score += 3) {
      const { winRate, chances } = estimateOf(score, pieces);
      const { win, draw, loss } = chances;
      expect(win + draw + loss).toBeCloseTo(1, 9);
      expect(winRate).toBeCloseTo(win + draw / 2, 9);
      expect(estimateOf(-score, pieces).chances.loss).toBe(win);
      expect(estimateOf(score + 3, pieces).winRate).toBeGreaterThanOrEqual(winRate);
      expect(Math.min(...Object.values(percentsOf(chances)))).toBeGreaterThanOrEqual(0);
      expect(Math.max(...Object.values(percentsOf(chances)))).toBeLessThan(100);
    }
  }
});

// The network learns endings from the tables and scores their draws near 0, so a lead there says more.
test('a fifth of a man is most likely a draw until the ending, and a tenth always', () => {
  for (const pieces of [15, 18, 24])
    expect(estimateOf(20, pieces).chances.draw).toBeGreaterThan(0.5);
  for (const pieces of [6, 12, 24])
    expect(estimateOf(10, pieces).chances.draw).toBeGreaterThan(0.5);
});

test('a forced result is certain', () => {
  expect(estimateOf(9 - WIN, 8)).toEqual({ winRate: 0, chances: { win: 0, draw: 0, loss: 1 } });
});
