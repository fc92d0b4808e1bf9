// The result of any position. Blocks leave out those with a capture pending, which are played out.
import { BOTTOM_ROW, TOP_ROW, count, downLeft, downRight, lowest } from '../../board';
import { movingDown, movingUp, upLeft, upRight } from '../../board';
import { jumpers } from '../../moves';
import { DRAW, EXACT_PIECES, UNKNOWN, exactPlies } from '../slices';
import { ABSENT, RESULTS, storedValue } from './directory';

// For the side to move. In this order the best of several moves is the highest: a missing result
// spoils any other but a win.
export const LOST = 0;
export const DRAWN = 1;
export const MISSING = 2;
export const WON = 3;
const NO_JUMP = -1;

/** The result of a move, given that of the position after it. @inline */
export function resultOfMove(reply: i32): i32 {
  return select(reply, WON - reply, reply == DRAWN || reply == MISSING);
}

/** Jumps from `at` over `over` to `to`, and goes on as well as it can. @inline */
function jump(at: u32, over: u32, to: u32, rest: u32, other: u32, kings: u32, side: i32): i32 {
  other ^= over;
  kings = (kings & ~(at | over)) | select<u32>(to, 0, kings & at);
  const further = bestJump(to, rest, other, kings, side);
  if (further != NO_JUMP) return further;
  return resultOfMove(resultOf(other, rest | to, kings | (to & (TOP_ROW | BOTTOM_ROW)), side ^ 1));
}

/** It takes no list of moves, so any thread can call it. `rest` are the mover's other pieces. */
function bestJump(at: u32, rest: u32, other: u32, kings: u32, side: i32): i32 {
  const down = movingDown(at, kings, side);
  const up = movingUp(at, kings, side);
  let best = NO_JUMP;
  for (
    let ends = landings(down, up, other) & ~(rest | other);
    ends && best != WON;
    ends &= ends - 1
  ) {
    const to = lowest(ends);
    const over =
      (downRight(at) & upLeft(to)) |
      (downLeft(at) & upRight(to)) |
      (upLeft(at) & downRight(to)) |
      (upRight(at) & downLeft(to));
    best = max(best, jump(at, over, to, rest, other, kings, side));
  }
  return best;
}

/** The squares beyond those `victims` that pieces moving `down` or `up` stand next to. @inline */
export function landings(down: u32, up: u32, victims: u32): u32 {
  return (
    downRight(downRight(down) & victims) |
    downLeft(downLeft(down) & victims) |
    upLeft(upLeft(up) & victims) |
    upRight(upRight(up) & victims)
  );
}

/** The result of a position in which the pieces `origins` can capture. */
export function bestCapture(origins: u32, mover: u32, other: u32, kings: u32, side: i32): i32 {
  let best = LOST;
  for (; origins && best != WON; origins &= origins - 1) {
    const from = lowest(origins);
    best = max(best, bestJump(from, mover ^ from, other, kings, side));
  }
  return best;
}

/** The result by the blocks alone, and by whatever holds the positions after a capture. */
export function blockResult(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const origins = jumpers(mover, other, kings, side);
  if (origins) return bestCapture(origins, mover, other, kings, side);
  const stored = storedValue(RESULTS, mover, other, kings, side);
  return select(MISSING, stored, stored == ABSENT);
}

export function resultOf(mover: u32, other: u32, kings: u32, side: i32): i32 {
  if (count(mover | other) <= EXACT_PIECES || !mover) {
    const plies = exactPlies(mover, other, kings, side);
    if (plies == DRAW) return DRAWN;
    if (plies != UNKNOWN) return select(WON, LOST, plies & 1);
  }
  return blockResult(mover, other, kings, side);
}
