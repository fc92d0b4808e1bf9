// A slice holds every position of one material as a matrix of bytes: a row for each army of the
// side that waits, a column for each army of the mover (armies.ts). Since both are seen from their
// own side, one slice serves Black and White.
import { addressOf, loadAt } from '../../common/memory';
import { WHITE, count } from '../board';
import { MATERIALS, armyCount, armyNumber, fillBinomials, materialNumber } from './armies';

/** Slices with exact distances have up to this many pieces. */
export const EXACT_PIECES = 5;

export const DRAW = -1;
/** The position's slice is not in memory. */
export const UNKNOWN = -2;

// An entry is the plies to the end plus one, so a loss is odd and a win is even, or one of these.
export const DRAWN_ENTRY = 0;
/** Two pieces on one square. */
export const NO_POSITION = 255;

@unmanaged
class Slice {
  /** 0 until the slice is complete. */
  entries: usize;
  columns: i32;
  size: i32;
  unused: i32;
}

const DIRECTORY_BYTES = MATERIALS * sizeof<v128>();
/** In memory and not in globals, so that every thread of a search sees it. */
const DIRECTORY = memory.data(DIRECTORY_BYTES, 16);

/** @inline */
function sliceOf(moverMen: i32, moverKings: i32, otherMen: i32, otherKings: i32): Slice {
  const material = materialNumber(moverMen, moverKings, otherMen, otherKings);
  return changetype<Slice>(addressOf<v128>(DIRECTORY, material, MATERIALS));
}

/** Forgets every slice. It must be called before any other function of the tables. */
export function resetTables(): void {
  fillBinomials();
  memory.fill(DIRECTORY, 0, DIRECTORY_BYTES);
}

/** Opens a complete slice to probes, or closes it if `entries` is 0. */
export function publishSlice(
  entries: usize,
  moverMen: i32,
  moverKings: i32,
  otherMen: i32,
  otherKings: i32,
): void {
  const slice = sliceOf(moverMen, moverKings, otherMen, otherKings);
  slice.entries = entries;
  slice.columns = armyCount(moverMen, moverKings);
  slice.size = slice.columns * armyCount(otherMen, otherKings);
}

/**
 * The plies to the end, even if the mover loses and odd if it wins; or `DRAW`, or `UNKNOWN`.
 * Neither side may have `GROUP_LIMIT` men or kings.
 */
export function exactPlies(mover: u32, other: u32, kings: u32, side: i32): i32 {
  if (!mover) return 0;
  const men = ~kings;
  const slice = sliceOf(
    count(mover & men),
    count(mover & kings),
    count(other & men),
    count(other & kings),
  );
  if (!slice.entries) return UNKNOWN;

  const whiteMoves = side == WHITE;
  const black = select(other, mover, whiteMoves);
  const white = select(mover, other, whiteMoves);
  const blackArmy = armyNumber(black & men, black & kings, false);
  const whiteArmy = armyNumber(white & men, white & kings, true);
  const row = select(blackArmy, whiteArmy, whiteMoves);
  const column = select(whiteArmy, blackArmy, whiteMoves);
  return i32(loadAt<u8>(slice.entries, row * slice.columns + column, slice.size)) - 1;
}
