// Material in words: `three kings against two`, `2 men and a king v 3 men`, `4 v 3`.
import { InputError, quote } from '../../base/errors.js';
import { count } from '../../games/checkers/engine/bitboards.js';
import type { Board } from '../../games/checkers/rules/position.js';
import type { MaterialRules } from './studied-game.js';

// A code has a byte for each side: its men in the high four bits, and its kings in the low.
const SIDE_BITS = 8;
const KIND_BITS = 4;

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TERM = new RegExp(
  `(\\d+|a|${NUMBERS.join('|')}) ?(?:(kings?|k)|(m[ae]n|m)|(pieces?))?(?![a-z])`,
  'g',
);

/** `pieces` counts men and kings together. A kind that is not named is absent. */
type Force = { men: number; kings: number } | { pieces: number };
type Kind = 'men' | 'kings' | 'pieces';

function forcesOf({ black, white, kings }: Board): { men: number; kings: number }[] {
  return [black, white].map((own) => ({ men: count(own & ~kings), kings: count(own & kings) }));
}

function codeOfSide(own: number, kings: number): number {
  return (count(own & ~kings) << KIND_BITS) | count(own & kings);
}

/** A number with no kind is of the last kind named, as in `three kings against two`. */
function parseForces(text: string): Force[] | null {
  const sides = text.toLowerCase().split(/(?<![a-z])(?:against|versus|vs?\.?)(?![a-z])/);
  let kind: Kind = 'pieces';
  const forces = sides.map((side) => {
    const words = side.replace(/\band\b|[\s,+&]+/g, ' ').replace(/ +/g, ' ');
    const counts: Partial<Record<Kind, number>> = {};
    for (const [, number, kings, men, pieces] of words.matchAll(TERM)) {
      kind = kings ? 'kings' : men ? 'men' : pieces ? 'pieces' : kind;
      if (kind in counts) return null;
      counts[kind] = number === 'a' ? 1 : /\d/.test(number) ? +number : NUMBERS.indexOf(number);
    }
    const named = Object.keys(counts).length;
    if (named === 0 || words.replace(TERM, '').trim()) return null;
    if (counts.pieces === undefined) return { men: 0, kings: 0, ...counts };
    return named === 1 ? { pieces: counts.pieces } : null;
  });
  return forces.length === 2 && forces.every((force) => force !== null) ? forces : null;
}

function fits(force: Force, side: number): boolean {
  const [men, kings] = [side >> KIND_BITS, side % 2 ** KIND_BITS];
  if ('pieces' in force) return force.pieces === men + kings;
  return force.men === men && force.kings === kings;
}

export const checkersMaterial: MaterialRules<Board> = {
  codeOf: ({ black, white, kings }) =>
    (codeOfSide(black, kings) << SIDE_BITS) | codeOfSide(white, kings),

  describe: (board) =>
    forcesOf(board)
      .map(({ men, kings }) => {
        const words = [
          men > 0 && `${men} ${men === 1 ? 'man' : 'men'}`,
          kings > 0 && `${kings} ${kings === 1 ? 'king' : 'kings'}`,
        ];
        return words.filter(Boolean).join(' and ') || 'no pieces';
      })
      .join(' against '),

  /** Either colour may have either force. */
  parse(text) {
    const [one, other] = parseForces(text) ?? [];
    if (!one) {
      throw new InputError(
        `${quote(text)} is no material: write it as "three kings against two", or "2 men and a king v 3 men"`,
      );
    }
    return (code) => {
      const [black, white] = [code >> SIDE_BITS, code % 2 ** SIDE_BITS];
      return (fits(one, black) && fits(other, white)) || (fits(one, white) && fits(other, black));
    };
  },
};
