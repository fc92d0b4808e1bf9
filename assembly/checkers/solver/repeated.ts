// The positions that the game has had twice already, so that coming to one again is a draw.
//
// No other part of the history matters: a winner who makes progress visits no position twice. These
// are drawn however play comes to them, so an answer still depends on its position alone.
import { Arena, Records } from '../../common/arena';
import { count } from '../board';
import { Frame } from '../search/frame';
import { QUIET_PLIES_TO_DRAW } from '../search/scores';
import { DRAW, FAR } from '../tables/probe';

@unmanaged
class Repeated {
  pieces: u64;
  side: i32;
}

let boards = changetype<Records<Repeated>>(0);
let boardCount = 0;
/** All of them have these men, and so many pieces. */
let men: u32 = 0;
let pieceCount = 0;
/** The tables' lines from this distance down meet none of them. */
let clearDistance = 0;

export function createRepeated(arena: Arena): void {
  boards = arena.records<Repeated>(QUIET_PLIES_TO_DRAW);
  boardCount = 0;
  pieceCount = 0;
  clearDistance = FAR - 1;
}

/** To be called while the graph is empty, with what the tables say of the position. */
export function markRepeated(frame: Frame, plies: i32): void {
  const board = boards.at(boardCount++);
  board.pieces = frame.pieces;
  board.side = frame.side;
  men = (frame.mover | frame.other) & ~frame.kings;
  pieceCount = count(frame.mover | frame.other);
  if (plies != DRAW) clearDistance = min(clearDistance, plies >= FAR ? 0 : plies);
}

/** Whether no piece has been taken since, and no man has moved. @inline */
function isInTheirPhase(frame: Frame): bool {
  const occupied = frame.mover | frame.other;
  return count(occupied) == pieceCount && (occupied & ~frame.kings) == men;
}

/** @inline */
export function isRepeated(frame: Frame): bool {
  if (!isInTheirPhase(frame)) return false;
  for (let at = 0; at < boardCount; at++) {
    if (boards.at(at).pieces == frame.pieces && boards.at(at).side == frame.side) return true;
  }
  return false;
}

/** Whether a win of the tables in `plies` may have to pass through one of them. @inline */
export function mayMeetRepeated(frame: Frame, plies: i32): bool {
  return isInTheirPhase(frame) && plies > clearDistance;
}
