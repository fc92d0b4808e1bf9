import { expect, it } from 'vitest';
import { clearTable } from './hash-table.js';
import { createControl } from './task-control.js';

const BITS = 18;
const WORDS_A_BUCKET = 8;
const dirtyTable = () => new Int32Array(WORDS_A_BUCKET << BITS).fill(7);

it('clears all of a table, or the part that was used', async () => {
  const [whole, part] = [dirtyTable(), dirtyTable()];
  expect(await clearTable(whole, BITS, createControl())).toBe(BITS);
  expect(await clearTable(part, BITS, createControl(), 400)).toBe(BITS);
  expect([whole.indexOf(7), part.indexOf(7)]).toEqual([-1, 100]);
});

it.each([0, 1, 2, 4])('gives a smaller, clear table if stopped after %i polls', async (polls) => {
  const table = dirtyTable();
  const bits = await clearTable(table, BITS, createControl({ isStopped: () => polls-- <= 0 }));
  expect(bits).toBeLessThan(BITS);
  expect(table.indexOf(7)).toBeGreaterThanOrEqual(WORDS_A_BUCKET << bits);
  expect(table.indexOf(7)).toBeLessThan(WORDS_A_BUCKET << (bits + 1));
});
