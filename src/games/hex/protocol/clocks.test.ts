import { expect, test } from 'vitest';
import { Clocks } from './clocks.js';

test('a clock runs from its main time through one period into the next', () => {
  const clocks = new Clocks();
  clocks.setControl({ mainMs: 1000, period: { ms: 600, stones: 3 } });
  const after = (ms) => {
    clocks.spend('first', ms);
    return clocks.clockOf('first');
  };
  expect([700, 400, 100, 100].map(after)).toEqual([
    { remainingMs: 500, incrementMs: 200 },
    { remainingMs: 500, movesToGo: 2 },
    { remainingMs: 400, movesToGo: 1 },
    { remainingMs: 600, movesToGo: 3 },
  ]);
  expect(clocks.clockOf('second').remainingMs).toBe(1200);
});
