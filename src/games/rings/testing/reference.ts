// An independent account of Rings for the tests: direct recursion, straight from the definitions.
// It shares no code with the engines.
import fc from 'fast-check';

export function referenceSolver({ takes, allPiles, misere }) {
  const known = new Map();

  function options(piles) {
    const found = [];
    piles.forEach((rings, pile) => {
      for (const take of takes[pile].filter((each) => each <= rings)) {
        found.push({ code: `${pile + 1}${take}`, piles: piles.with(pile, rings - take) });
      }
    });
    if (allPiles && piles.some((rings) => rings > 0)) {
      found.push({ code: '4', piles: piles.map((rings) => Math.max(rings - 1, 0)) });
    }
    return found;
  }

  return function solve(piles) {
    const key = piles.join();
    if (known.has(key)) return known.get(key);
    const after = options(piles).map((option) => ({ code: option.code, ...solve(option.piles) }));
    const lost = after.filter(({ won }) => !won);
    const lengths = (list) => list.map(({ remoteness }) => remoteness + 1);
    let grundy = 0;
    while (after.some((option) => option.grundy === grundy)) grundy++;
    const answer = {
      won: after.length === 0 ? misere : lost.length > 0,
      winningMoves: lost.map(({ code }) => code),
      remoteness: lost.length > 0 ? Math.min(...lengths(lost)) : Math.max(0, ...lengths(after)),
      grundy,
    };
    known.set(key, answer);
    return answer;
  };
}

const anyTakes = fc
  .uniqueArray(fc.integer({ min: 1, max: 12 }), { maxLength: 10, size: 'max' })
  .chain((takes) => fc.constantFrom(takes, takes.slice(0, 2)))
  .map((takes) => takes.toSorted((one, other) => one - other));

export const anyRules = fc.record({
  takes: fc.tuple(anyTakes, anyTakes, anyTakes),
  allPiles: fc.boolean(),
  misere: fc.boolean(),
});

export function anyCell(most) {
  return fc.tuple(fc.nat(most), fc.nat(most), fc.nat(most));
}

export function* cellsOf(box) {
  for (let a = 0; a <= box[0]; a++) {
    for (let b = 0; b <= box[1]; b++) {
      for (let c = 0; c <= box[2]; c++) yield [a, b, c];
    }
  }
}
