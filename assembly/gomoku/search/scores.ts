// Scores are for the side to move. src/games/gomoku/engine/scores.ts has the same constants.
import { Board } from '../board/board';
import { Threat } from '../board/crossings';
import { NO_CELL } from '../board/rules';

/** A win is worth this, less the stones on the board when it is complete, at the latest. */
export const WIN = 20_000;
/** A score beyond this is a proof, never an estimate. */
export const DECIDED = 19_000;
/** A win against every defence that looks like one, with the idle cells still to be tried. */
export const LIKELY = 9000;

/** @inline */
export function isDecided(score: i32): bool {
  return abs(score) > DECIDED;
}

/** The score of a win that is complete after `plies` more. @inline */
export function winIn(board: Board, plies: i32): i32 {
  return WIN - board.stones - plies;
}

/** The decided score that the threats on the board prove without a search, or 0. @inline */
export function verdictOf(board: Board): i32 {
  const other = board.mover ^ 1;
  const mine = board.threatsOf(board.mover);
  const theirs = board.threatsOf(other);
  if (mine & Threat.FIVE) return winIn(board, 1);
  if (theirs & Threat.FIVE) {
    const second = board.find(other, Threat.FIVE, board.find(other, Threat.FIVE) + 1);
    return second == NO_CELL ? 0 : -winIn(board, 2);
  }
  if (mine & Threat.DOUBLE_FOUR) return winIn(board, 3);
  // One stone cannot stop two lines, and without a four the opponent cannot gain the time.
  const forks = mine & (Threat.FOUR_THREE | Threat.DOUBLE_THREE);
  return forks && !(theirs & Threat.FOUR) ? winIn(board, 5) : 0;
}

/** The cell where the mover must stop a four, or `NO_CELL`. @inline */
export function forcedMove(board: Board): i32 {
  const other = board.mover ^ 1;
  return board.threatsOf(other) & Threat.FIVE ? board.find(other, Threat.FIVE) : NO_CELL;
}

/** Whether the opponent's next move would make two fours, as after an open three. @inline */
export function isThreatened(board: Board): bool {
  return (board.threatsOf(board.mover ^ 1) & Threat.DOUBLE_FOUR) != 0;
}
