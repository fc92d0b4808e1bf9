import { expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { engines } from '../engines.js';
import { parseRules } from '../rules/rules.js';
import { compareTables, findPeriod, observePeriods } from './statistics.js';
import { isWon } from './table.js';
import { cellsOf, referenceSolver } from '../testing/reference.js';

const fill = (box, rules = '') =>
  engines.ts().table({ box, rules: parseRules(rules) }, createControl());

it.each([
  ['012012012', { length: 3, from: 0 }],
  ['7700100100100', { length: 3, from: 2 }],
  ['5555', { length: 1, from: 0 }],
  ['0111011101110111', { length: 4, from: 0 }],
  ['01201201', null],
  ['0123456789000', null],
  ['1', null],
])('finds the period of %s', (line, period) => {
  expect(findPeriod([...line].map(Number))).toEqual(period);
});

it('observes the periods that the closed form predicts', async () => {
  const table = await fill([4, 40, 23]);
  const observe = (pile) =>
    observePeriods((index) => +isWon(table, index), table.box, pile, createControl());
  expect(await observe(2)).toEqual([{ length: 4, lines: 5 * 41, latestFrom: 0 }]);
  // Past b = 2a, three values of c mod 4 are lost in turn, and the fourth never.
  const alongB = (await observe(1)).map(({ length, lines }) => [length, lines]);
  expect(alongB).toEqual([
    [3, 5 * 18],
    [1, 5 * 6],
  ]);
});

it('compares two rule sets cell by cell', async () => {
  const [first, second] = [await fill([5, 6, 7]), await fill([5, 6, 7], 'no-all-piles')];
  const [solveFirst, solveSecond] = [first, second].map(({ rules }) => referenceSolver(rules));
  const counts = [0, 0, 0, 0];
  for (const cell of cellsOf(first.box)) counts[solveFirst(cell).won + 2 * solveSecond(cell).won]++;
  expect(compareTables(first, second)).toEqual({ counts, smallestDifference: [0, 1, 1] });
  expect(compareTables(first, first).smallestDifference).toBeNull();
});
