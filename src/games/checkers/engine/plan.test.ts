import { expect, test } from 'vitest';
import { planSearch } from './plan.js';
import { BUCKET_BYTES } from './searcher.js';

test('a clock is never overrun, and an ordinary move takes less than a hard one', () => {
  for (const remainingMs of [0, 5, 100, 60_000]) {
    for (const incrementMs of [0, 10_000]) {
      for (const movesToGo of [undefined, 0, 1, 40]) {
        const { timeMs, targetMs } = planSearch({ clock: { remainingMs, incrementMs, movesToGo } });
        expect(timeMs).toBeLessThanOrEqual(remainingMs * 0.6);
        expect(targetMs).toBeLessThanOrEqual(timeMs);
      }
    }
  }
});

test('an increment, or few moves to go, gives a move more time', () => {
  const targetOf = (clock) => planSearch({ clock: { remainingMs: 60_000, ...clock } }).targetMs;
  expect(targetOf({ incrementMs: 1000 })).toBeGreaterThan(targetOf({}));
  expect(targetOf({ movesToGo: 5 })).toBeGreaterThan(targetOf({}));
});

test('the first limit holds', () => {
  expect(planSearch({ timeMs: 10, clock: { remainingMs: 60_000 } }).timeMs).toBe(10);
  expect(planSearch({ level: 9, depth: 3 }).depth).toBe(3);
  expect(planSearch({ level: 1, depth: 30 }).depth).toBe(1);
});

test.each([1, 3, 64, 1536])('the table fills at least half of %i MB, and no more', (memoryMb) => {
  const megabytes = (BUCKET_BYTES * 2 ** planSearch({ memoryMb }).tableBits) / 2 ** 20;
  expect(megabytes).toBeLessThanOrEqual(memoryMb);
  expect(megabytes).toBeGreaterThan(memoryMb / 2);
});
