// An army is one side's pieces, seen from that side: White's is turned round to look like Black's.
// The armies of `men` men and `kings` kings are numbered
//
//     rank of the men among their 28 squares × C(32, kings) + rank of the kings among all 32
//
// where the set of squares s1 < s2 < … has the rank C(s1, 1) + C(s2, 2) + …. A few numbers put a
// king on a man. Closing those gaps would save a twentieth of the space and slow every probe.
import { loadAt, storeAt } from '../../common/memory';
import { BOTTOM_ROW, count, lowest } from '../board';

/** More men or kings than a side has in any table. */
export const GROUP_LIMIT = 8;

export const MATERIALS = GROUP_LIMIT * GROUP_LIMIT * GROUP_LIMIT * GROUP_LIMIT;

const KING_SQUARES = 32;
const MAN_SQUARES = 28;

const BINOMIAL_ROW = KING_SQUARES + 1;
const BINOMIAL_COUNT = GROUP_LIMIT * BINOMIAL_ROW;
const BINOMIALS = memory.data(BINOMIAL_COUNT * sizeof<i32>(), 4);

/** @inline */
function choose(from: i32, taken: i32): i32 {
  return loadAt<i32>(BINOMIALS, taken * BINOMIAL_ROW + from, BINOMIAL_COUNT);
}

export function fillBinomials(): void {
  for (let taken = 0; taken < GROUP_LIMIT; taken++) {
    for (let from = 0; from <= KING_SQUARES; from++) {
      let ways = i32(taken == 0);
      if (taken > 0 && from > 0) ways = choose(from - 1, taken - 1) + choose(from - 1, taken);
      storeAt<i32>(BINOMIALS, taken * BINOMIAL_ROW + from, BINOMIAL_COUNT, ways);
    }
  }
}

/** @inline */
export function materialNumber(men: i32, kings: i32, otherMen: i32, otherKings: i32): i32 {
  return ((men * GROUP_LIMIT + kings) * GROUP_LIMIT + otherMen) * GROUP_LIMIT + otherKings;
}

/** @inline */
export function armyCount(men: i32, kings: i32): i32 {
  return choose(MAN_SQUARES, men) * choose(KING_SQUARES, kings);
}

/**
 * A bit's place among those that are not `barred`.
 * @inline
 */
function placeOf(bit: i32, barred: u32): i32 {
  return barred ? bit - count(barred & ((1 << bit) - 1)) : bit;
}

/**
 * Turning the board reverses the bits, so a `turned` set is read from its top bit down.
 * @inline
 */
function rankOf(squares: u32, barred: u32, turned: bool): i32 {
  let rank = 0;
  for (let taken = 1; squares; taken++) {
    const bit = i32(turned ? clz(squares) : ctz(squares));
    rank += choose(placeOf(bit, barred), taken);
    squares ^= u32(1) << (turned ? 31 - bit : bit);
  }
  return rank;
}

function squaresOf(rank: i32, size: i32, barred: u32): u32 {
  let squares: u32 = 0;
  for (let bit = 31; size > 0; bit--) {
    const below = choose(placeOf(bit, barred), size);
    if (below > rank || (barred >> bit) & 1) continue;
    squares |= u32(1) << bit;
    rank -= below;
    size--;
  }
  return squares;
}

/**
 * The number of an army, which is White's if `turned`.
 * @inline
 */
export function armyNumber(men: u32, kings: u32, turned: bool): i32 {
  const kingSets = choose(KING_SQUARES, count(kings));
  return rankOf(men, BOTTOM_ROW, turned) * kingSets + rankOf(kings, 0, turned);
}

/** @inline */
export function rankOfMen(men: u32, turned: bool): i32 {
  return rankOf(men, BOTTOM_ROW, turned);
}

/** @inline */
export function rankOfKings(kings: u32): i32 {
  return rankOf(kings, 0, false);
}

/** The set of as many bits that has the next rank (Gosper's trick). */
export function nextSet(bits: u32): u32 {
  const carried = bits + lowest(bits);
  return carried | (((bits ^ carried) >> 2) >> ctz(bits));
}

export function menOfArmy(army: i32, men: i32, kings: i32): u32 {
  return squaresOf(army / choose(KING_SQUARES, kings), men, BOTTOM_ROW);
}

export function kingsOfArmy(army: i32, kings: i32): u32 {
  return squaresOf(army % choose(KING_SQUARES, kings), kings, 0);
}

/** The same squares from the other side of the board. @inline */
export function turn(squares: u32): u32 {
  squares = ((squares >> 1) & 0x55555555) | ((squares & 0x55555555) << 1);
  squares = ((squares >> 2) & 0x33333333) | ((squares & 0x33333333) << 2);
  squares = ((squares >> 4) & 0x0f0f0f0f) | ((squares & 0x0f0f0f0f) << 4);
  return bswap<u32>(squares);
}
