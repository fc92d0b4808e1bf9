// The finite part of the proof in docs/rings-proof.md, and checks of the rest.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { isLost, isLostSmall } from './closed-form.js';
import { engines } from '../engines.js';
import { optionsOf } from '../rules/game.js';
import { STANDARD_RULES } from '../rules/rules.js';
import { cellsOf } from '../testing/reference.js';

/** Every position that no shift applies to is in this box. */
const BASE_BOX = [4, 10, 6];

/** Each takes a position that meets its condition to a smaller one with the same picture. */
const SHIFTS = {
  C: ([a, b, c]) => c >= 7n && [a, b, c - 4n],
  B: ([a, b, c]) => b - 2n * a >= 5n && [a, b - 3n, c],
  A: ([a, b, c]) => b - 2n * a <= -7n && [a - 2n, b, c],
  D: ([a, b, c]) => a >= 4n && b >= 4n && [a - 1n, b - 2n, c],
};

/** What the formula says of a position and of each of its options. */
function pictureOf(piles, marks = isLost) {
  const options = optionsOf(piles, STANDARD_RULES);
  return {
    marked: marks(piles),
    options: options.map((option) => ({ move: option.move.code, marked: marks(option.piles) })),
  };
}

function inconsistentBaseCases(marks) {
  return [...cellsOf(BASE_BOX)].filter((cell) => {
    const { marked, options } = pictureOf(cell.map(BigInt), marks);
    return marked === options.some((option) => option.marked);
  });
}

describe('the proof', () => {
  it('finds each of the 385 base cases marked just when none of its options is', () => {
    expect([...cellsOf(BASE_BOX)]).toHaveLength(385);
    expect(inconsistentBaseCases(isLost)).toEqual([]);
  });

  it('would reject a formula that missed the change at b = 2a', () => {
    const wrong = ([a, b, c]) => (a < 2n ? isLost([a, b, c]) : (b + 2n * a) % 4n === c % 4n);
    expect(inconsistentBaseCases(wrong)).not.toEqual([]);
  });

  // The page proves these two for all sizes. Here they guard against a slip in its thresholds.
  const small = [...cellsOf([12, 32, 11])].map((cell) => cell.map(BigInt));

  it('has a shift for every position outside the base box', () => {
    const unshifted = small.filter((piles) => !Object.values(SHIFTS).some((shift) => shift(piles)));
    const largest = [0, 1, 2].map((pile) => Math.max(...unshifted.map((at) => Number(at[pile]))));
    expect(largest).toEqual(BASE_BOX);
  });

  it.each(Object.entries(SHIFTS))('keeps the picture under shift %s', (_, shift) => {
    const far = 10n ** 30n;
    const large = small.slice(-800).map(([a, b, c]) => [a + far, b + 2n * far, c + far]);
    const picture = (piles) => JSON.stringify(pictureOf(piles));
    const cases = [...small, ...large].filter(shift);
    expect(cases.length).toBeGreaterThan(500);
    expect(cases.filter((piles) => picture(piles) !== picture(shift(piles)))).toEqual([]);
  });
});

describe('the closed form', () => {
  it('agrees with the whole table up to 100 rings a pile', async () => {
    const { box, codes } = await (await engines.wasm(testHost())).moveTable({}, createControl());
    let index = 0;
    let differences = 0;
    for (const [a, b, c] of cellsOf(box)) {
      const lost = codes[index++] === 0;
      if (isLostSmall(a, b, c) !== lost) differences++;
      if (isLost([BigInt(a), BigInt(b), BigInt(c)]) !== lost) differences++;
    }
    expect([index, differences]).toEqual([1_030_301, 0]);
  });

  it('is the same on numbers and on bigints, up to 15 digits and near b = 2a', () => {
    const pile = fc.integer({ min: 5, max: 499_999_999_999_990 });
    const property = fc.property(pile, fc.integer({ min: -9, max: 9 }), pile, (a, gap, c) => {
      const cell = [a, 2 * a + gap, c];
      expect(isLostSmall(...cell)).toBe(isLost(cell.map(BigInt)));
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
