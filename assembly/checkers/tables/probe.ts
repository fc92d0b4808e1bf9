// What the tables say of a position: by its exact slice if that is in memory, or else by its block.
import { count } from '../board';
import { MAX_MOVES, MOVE_SIZE, generateSteps, jumpers, moveAt, steppers } from '../moves';
import { ABSENT, KING_MOVES, storedValue } from './blocks/directory';
import { DRAWN, MISSING, WON, blockResult } from './blocks/results';
import { DRAW, EXACT_PIECES, UNKNOWN, exactPlies } from './slices';

export { DRAW, UNKNOWN } from './slices';

/** Stands for the plies of a loss that is known only as a result, and `FAR + 1` for such a win. */
export const FAR = 400;

const LIST_BYTES = MAX_MOVES * i32(MOVE_SIZE);
const WINNER_MOVES = memory.data(LIST_BYTES, 16);
const LOSER_MOVES = memory.data(LIST_BYTES, 16);

/**
 * The plies to the end, even if the mover loses and odd if it wins; or `DRAW`, or `UNKNOWN`.
 * Neither side may have `GROUP_LIMIT` men or kings.
 */
export function probe(mover: u32, other: u32, kings: u32, side: i32): i32 {
  if (count(mover | other) <= EXACT_PIECES || !mover) {
    const plies = exactPlies(mover, other, kings, side);
    if (plies != UNKNOWN) return plies;
  }
  const result = blockResult(mover, other, kings, side);
  if (result == MISSING) return UNKNOWN;
  if (result == DRAWN) return DRAW;
  if (result == WON) return FAR + 1;
  return steppers(mover, other, kings, side) | jumpers(mover, other, kings, side) ? FAR : 0;
}

function winnerProgress(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const men = mover & ~kings;
  const end = generateSteps(WINNER_MOVES, men, other | (mover ^ men), kings, side);
  let isComplete = true;
  for (let at = WINNER_MOVES; at < end; at += MOVE_SIZE) {
    const move = moveAt(at);
    const reply = probe(other, move.moverAfter(mover), move.kingsAfter(kings), side ^ 1);
    if (reply == UNKNOWN) isComplete = false;
    else if (!(reply & 1)) return FAR + 1;
  }
  if (!isComplete) return UNKNOWN;
  const kingMoves = storedValue(KING_MOVES, mover, other, kings, side);
  return kingMoves == ABSENT ? UNKNOWN : FAR + 1 + 2 * kingMoves;
}

function loserProgress(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const end = generateSteps(LOSER_MOVES, mover & kings, other | (mover & ~kings), kings, side);
  let slowest = FAR + 1;
  let isComplete = true;
  for (let at = LOSER_MOVES; at < end; at += MOVE_SIZE) {
    const move = moveAt(at);
    const moved = move.moverAfter(mover);
    const kingsAfter = move.kingsAfter(kings);
    if (jumpers(other, moved, kingsAfter, side ^ 1)) continue;
    const reply = winnerProgress(other, moved, kingsAfter, side ^ 1);
    if (reply == UNKNOWN) isComplete = false;
    slowest = max(slowest, reply);
  }
  return isComplete ? slowest + 1 : UNKNOWN;
}

/**
 * Like `probe`, but a result without a distance is `FAR` and the plies, or one more, until best play
 * captures, moves a man or ends the game. The winner gets on by choosing the lowest of `progress`
 * after a king's step and `probe` after any other move. Only the first thread may call it.
 */
export function progress(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const plies = probe(mover, other, kings, side);
  if (plies < FAR) return plies;
  if (jumpers(mover, other, kings, side)) return plies & 1 ? FAR + 1 : FAR + 2;
  return plies & 1
    ? winnerProgress(mover, other, kings, side)
    : loserProgress(mover, other, kings, side);
}
