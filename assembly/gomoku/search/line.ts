// The line of play that a search expects, read from the threats on the board and from the table.
import { Threat } from '../board/crossings';
import { NO_CELL } from '../board/rules';
import { forcedMove, isThreatened, verdictOf } from './scores';
import { Searcher } from './searcher';
import { moveIn } from './table';

/** The move to expect, or `NO_CELL` if none is known. */
export function expectedMove(searcher: Searcher): i32 {
  const board = searcher.board;
  const mover = board.mover;
  const mine = board.threatsOf(mover);
  if (mine & Threat.FIVE) return board.find(mover, Threat.FIVE);
  const forced = forcedMove(board);
  if (forced != NO_CELL) return forced;
  if (verdictOf(board)) {
    if (mine & Threat.DOUBLE_FOUR) return board.find(mover, Threat.DOUBLE_FOUR);
    return board.find(mover, Threat.FOUR_THREE | Threat.DOUBLE_THREE);
  }
  const known = moveIn(searcher.table.recall(board.hash));
  return known == NO_CELL && isThreatened(board)
    ? board.find(mover ^ 1, Threat.DOUBLE_FOUR)
    : known;
}
