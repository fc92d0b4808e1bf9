// Where a position stands in the compressed tables, and which of their blocks are in memory.
//
// The board is turned so that Black is the stronger side, or with equal sides the mover. A block
// then holds the positions of one material, one side to move and one advance of each side's men:
//
//     index = ((Black's men × sets of White's + White's men) × outer sets + outer kings)
//             × inner sets + inner kings
//
// Men go by their number in men.ts and kings by their rank. The inner kings are those of the side
// that has fewer, but some.
import { loadAt, storeAt } from '../../../common/memory';
import { BLACK, WHITE, count } from '../../board';
import { GROUP_LIMIT, MATERIALS, armyCount, materialNumber, rankOfKings, turn } from '../armies';
import { advanceIn, advancesOf, numberIn, orderOf } from './men';
import { Runs } from './runs';

// What a block says of its positions.
export const RESULTS = 0;
export const KING_MOVES = 1;

/** A value whose block is not in memory. */
export const ABSENT = -1;

/** A slot holds the address of a block's `Runs`, or else counts the probes that missed it, up to this. */
const MOST_MISSES: usize = 0xffff;

/** For each material, its slots by kind, side to move, Black's advance and White's; or 0. */
const SLOTS = memory.data(MATERIALS * sizeof<usize>(), 4);
/** Set by a miss, so that until then the binding need not look at the slots. */
const HAS_WANTED = memory.data(sizeof<i32>(), 4);

/** Opens a material to probes, or closes it if `slots` is 0. */
export function publishSlots(
  slots: usize,
  blackMen: i32,
  blackKings: i32,
  whiteMen: i32,
  whiteKings: i32,
): void {
  storeAt<usize>(
    SLOTS,
    materialNumber(blackMen, blackKings, whiteMen, whiteKings),
    MATERIALS,
    slots,
  );
}

/** Whether a probe has asked for a block since the last call. */
export function takeWanted(): bool {
  return atomic.xchg<i32>(HAS_WANTED, 0) != 0;
}

/** @inline */
export function innerSide(blackKings: i32, whiteKings: i32): i32 {
  return select(WHITE, BLACK, u32(whiteKings - 1) <= u32(blackKings - 1));
}

/** The indices of a block, of which those with two pieces on a square are no positions. */
export function blockSize(
  blackMen: i32,
  blackKings: i32,
  whiteMen: i32,
  whiteKings: i32,
  blackAdvance: i32,
  whiteAdvance: i32,
): i32 {
  const stages = orderOf(blackMen).countAt(blackAdvance) * orderOf(whiteMen).countAt(whiteAdvance);
  return stages * armyCount(0, blackKings) * armyCount(0, whiteKings);
}

/** @inline */
function strengthOf(pieces: u32, kings: u32): i32 {
  return count(pieces) * GROUP_LIMIT + count(pieces & kings);
}

/** What the block of this `kind` has for a position, or `ABSENT`: then the block is wanted. */
export function storedValue(kind: i32, mover: u32, other: u32, kings: u32, side: i32): i32 {
  const toMove = select(BLACK, WHITE, strengthOf(mover, kings) >= strengthOf(other, kings));
  let black = select(mover, other, toMove == BLACK);
  let white = select(other, mover, toMove == BLACK);
  if (toMove != side) {
    black = turn(black);
    white = turn(white);
    kings = turn(kings);
  }
  const blackMen = count(black & ~kings);
  const whiteMen = count(white & ~kings);
  const blackKings = count(black & kings);
  const whiteKings = count(white & kings);
  const material = materialNumber(blackMen, blackKings, whiteMen, whiteKings);
  const slots = loadAt<usize>(SLOTS, material, MATERIALS);
  if (!slots) return ABSENT;

  const whiteOrder = orderOf(whiteMen);
  const blackPlace = orderOf(blackMen).placeOf(black & ~kings, false);
  const whitePlace = whiteOrder.placeOf(white & ~kings, true);
  const row = (2 * kind + toMove) * advancesOf(blackMen) + advanceIn(blackPlace);
  const slot = slots + (row * advancesOf(whiteMen) + advanceIn(whitePlace)) * sizeof<usize>();
  const runs = atomic.load<usize>(slot);
  if (runs <= MOST_MISSES) {
    atomic.cmpxchg<usize>(slot, runs, min(runs + 1, MOST_MISSES));
    atomic.store<i32>(HAS_WANTED, 1);
    return ABSENT;
  }

  const inner = kings & select(white, black, innerSide(blackKings, whiteKings) == WHITE);
  const outer = kings ^ inner;
  const stage =
    numberIn(blackPlace) * whiteOrder.countAt(advanceIn(whitePlace)) + numberIn(whitePlace);
  const line = stage * armyCount(0, count(outer)) + rankOfKings(outer);
  return changetype<Runs>(runs).valueAt(line * armyCount(0, count(inner)) + rankOfKings(inner));
}
