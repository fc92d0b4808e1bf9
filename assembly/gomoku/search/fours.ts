// The quick search for a win by continuous fours, which ends each line of the main search.
// It follows only fours that build on each other, so it may miss a win, but never makes one up.
import { Board } from '../board/board';
import { Threat } from '../board/crossings';
import { DIRECTIONS, NO_CELL } from '../board/rules';
import { Shape } from '../board/shapes';
import { DECIDED, forcedMove, verdictOf } from './scores';
import { Searcher } from './searcher';
import { LOWER_BOUND } from './table';

const MOST_FOURS = 12;

/** Whether the mover's four on `cell` would lie on a line with its last stone, and near it. */
function buildsOnLast(board: Board, cell: i32): bool {
  const rules = board.rules;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const from = board.turn.previous * DIRECTIONS + direction;
    const to = cell * DIRECTIONS + direction;
    if (rules.lineOf[from] != rules.lineOf[to]) continue;
    const isNear = abs(i32(rules.bitOf[from]) - i32(rules.bitOf[to])) < 2 * rules.row;
    return isNear && board.shapeAt(cell, board.mover, direction) >= Shape.OPEN_THREE;
  }
  return false;
}

/** Plays a four and its answer, and goes on from there. */
function tryFour(searcher: Searcher, cell: i32, fours: i32): i32 {
  const board = searcher.board;
  if (!searcher.countNode()) return 0;
  board.play(cell);
  let score = -verdictOf(board);
  if (!score) {
    board.play(forcedMove(board));
    score = verdictOf(board);
    if (!score && fours < MOST_FOURS) score = winByFours(searcher, fours + 1);
    board.undo();
  }
  board.undo();
  if (score < DECIDED) return 0;
  searcher.table.remember(board.hash, 0, score, LOWER_BOUND, cell);
  return score;
}

/** The score of a win, or 0. The position has no verdict, and follows so many `fours`. */
export function winByFours(searcher: Searcher, fours: i32 = 0): i32 {
  const board = searcher.board;
  const mover = board.mover;
  if (!(board.threatsOf(mover) & Threat.FOUR_AND_MORE)) return 0;
  const forced = forcedMove(board);
  if (forced != NO_CELL) {
    return board.threatsAt(forced, mover) & Threat.FOUR ? tryFour(searcher, forced, fours) : 0;
  }
  let cell = board.find(mover, Threat.FOUR_AND_MORE);
  for (; cell != NO_CELL; cell = board.find(mover, Threat.FOUR_AND_MORE, cell + 1)) {
    if (fours > 0 && !buildsOnLast(board, cell)) continue;
    const score = tryFour(searcher, cell, fours);
    if (score) return score;
  }
  return 0;
}
