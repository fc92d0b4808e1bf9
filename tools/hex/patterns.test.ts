import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLACK, EMPTY, WHITE } from '../../src/games/hex/rules/position.js';
import { checkCapturedPairs, deriveDeadRings, isDead, makeDeadRingsModule } from './patterns.js';

const patterns = deriveDeadRings();

test('the core has the dead rings that follow from the rules', () => {
  const module = new URL('../../assembly/hex/knowledge/dead-rings.ts', import.meta.url);
  expect(readFileSync(module, 'utf8')).toBe(makeDeadRingsModule(patterns));
});

test('four stones in a row kill a cell, and three do not', () => {
  expect(isDead([BLACK, BLACK, BLACK, BLACK, EMPTY, EMPTY])).toBe(true);
  expect(isDead([BLACK, BLACK, BLACK, EMPTY, EMPTY, EMPTY])).toBe(false);
  expect(isDead([BLACK, BLACK, BLACK, WHITE, EMPTY, EMPTY])).toBe(false);
});

test('every captured pair holds, and a false pattern is caught', () => {
  expect(checkCapturedPairs(patterns)).toBe(1122);
  const tooWeak = [
    [BLACK, BLACK, EMPTY, EMPTY, EMPTY, EMPTY],
    [EMPTY, EMPTY, BLACK, BLACK, EMPTY, EMPTY],
  ];
  expect(() => checkCapturedPairs(tooWeak)).toThrow('captures nothing');
});
