import {
  BOTTOM_ROW,
  TOP_ROW,
  downLeft,
  downRight,
  lowest,
  movingDown,
  movingUp,
  upLeft,
  upRight,
} from './board';

/** Bytes in a `Move`. */
export const MOVE_SIZE: usize = 16;
/** Room in a move list. Twelve kings have at most 48 steps; branching captures may be more. */
export const MAX_MOVES = 128;

/** One entry of a move list. `from` and `to` are one-square sets, equal after a circular jump. */
@unmanaged
export class Move {
  from: u32;
  to: u32;
  captured: u32;
  /** Free for the caller: the search sorts by it. */
  rank: i32;

  @inline
  moverAfter(mover: u32): u32 {
    return mover ^ this.from ^ this.to;
  }

  @inline
  otherAfter(other: u32): u32 {
    return other ^ this.captured;
  }

  /** A man never steps on to its own back row, so either end row crowns. */
  @inline
  kingsAfter(kings: u32): u32 {
    const crowning = select<u32>(~0, TOP_ROW | BOTTOM_ROW, kings & this.from);
    return (kings & ~(this.from | this.captured)) | (this.to & crowning);
  }
}

/** @inline */
export function moveAt(address: usize): Move {
  return changetype<Move>(address);
}

/**
 * The mover's pieces that can capture.
 * @inline
 */
export function jumpers(mover: u32, other: u32, kings: u32, side: i32): u32 {
  const empty = ~(mover | other);
  const down = upLeft(upLeft(empty) & other) | upRight(upRight(empty) & other);
  const up = downLeft(downLeft(empty) & other) | downRight(downRight(empty) & other);
  return (movingDown(mover, kings, side) & down) | (movingUp(mover, kings, side) & up);
}

/**
 * The mover's pieces that have an empty square to step to.
 * @inline
 */
export function steppers(mover: u32, other: u32, kings: u32, side: i32): u32 {
  const empty = ~(mover | other);
  const down = upLeft(empty) | upRight(empty);
  const up = downLeft(empty) | downRight(empty);
  return (movingDown(mover, kings, side) & down) | (movingUp(mover, kings, side) & up);
}

/** @inline */
function addMove(list: usize, from: u32, to: u32, captured: u32): usize {
  const move = moveAt(list);
  move.from = from;
  move.to = to;
  move.captured = captured;
  return list + MOVE_SIZE;
}

/** @inline */
function addSteps(list: usize, origins: u32, rotation: u32): usize {
  for (; origins; origins &= origins - 1) {
    const from = lowest(origins);
    list = addMove(list, from, rotl<u32>(from, rotation), 0);
  }
  return list;
}

/** Writes the moves that capture nothing at `list`, and returns the address after the last. */
export function generateSteps(list: usize, mover: u32, other: u32, kings: u32, side: i32): usize {
  const empty = ~(mover | other);
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  list = addSteps(list, down & upLeft(empty), 1);
  list = addSteps(list, down & upRight(empty), 7);
  list = addSteps(list, up & downRight(empty), 32 - 1);
  return addSteps(list, up & downLeft(empty), 32 - 7);
}

/**
 * Follows every way on from `at`. `down` and `up` are the pieces that may still be jumped in each
 * sense, so a man has one of them empty, and its move ends on the crowning row by itself.
 */
function addJumps(
  list: usize,
  from: u32,
  at: u32,
  captured: u32,
  down: u32,
  up: u32,
  empty: u32,
): usize {
  const start = list;
  let over = downRight(at) & down & ~captured;
  let to = downRight(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = downLeft(at) & down & ~captured;
  to = downLeft(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = upLeft(at) & up & ~captured;
  to = upLeft(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = upRight(at) & up & ~captured;
  to = upRight(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  return list == start ? addMove(list, from, at, captured) : list;
}

/** Writes every complete capture by `origins`, the `jumpers`; returns the address after the last. */
export function generateCaptures(
  list: usize,
  origins: u32,
  mover: u32,
  other: u32,
  kings: u32,
  side: i32,
): usize {
  for (; origins; origins &= origins - 1) {
    const from = lowest(origins);
    const down = select<u32>(other, 0, movingDown(from, kings, side));
    const up = select<u32>(other, 0, movingUp(from, kings, side));
    list = addJumps(list, from, from, 0, down, up, ~(mover | other) | from);
  }
  return list;
}

/** Writes the legal moves at `list`, and returns the address after the last. */
export function generateMoves(list: usize, mover: u32, other: u32, kings: u32, side: i32): usize {
  const origins = jumpers(mover, other, kings, side);
  return origins
    ? generateCaptures(list, origins, mover, other, kings, side)
    : generateSteps(list, mover, other, kings, side);
}
