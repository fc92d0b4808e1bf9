// Who wins under the standard rules, for piles of any size. docs/rings-proof.md proves it.
// No table fill may import this: the tables are its independent check.
import type { Triple } from '../rules/rules.js';

/** The lost value of c mod 4 where b ≥ 2a, by (b − 2a) mod 3: for a = 0, a = 1 and a ≥ 2. */
const CYCLES = [
  [0, 2, 1],
  [0, 1, 3],
  [0, 1, 2],
];

/** The value of c mod 4 at which the player to move loses, where `gap` is b − 2a. */
function lostResidue(a: number, gap: number): number {
  return gap < 0 ? ((gap % 4) + 4) % 4 : CYCLES[Math.min(a, 2)][gap % 3];
}

/** For piles of up to 15 digits, where arithmetic on numbers is exact. */
export function isLostSmall(a: number, b: number, c: number): boolean {
  return c % 4 === lostResidue(a, b - 2 * a);
}

export function isLost([a, b, c]: Triple<bigint>): boolean {
  const gap = b - 2n * a;
  const smallGap = gap < 0n ? (gap % 4n) - 4n : gap % 3n;
  return Number(c % 4n) === lostResidue(a < 2n ? Number(a) : 2, Number(smallGap));
}
