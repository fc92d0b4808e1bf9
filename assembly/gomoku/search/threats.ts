// The search for a win by fours and open threes. The attacker must threaten with every move; the
// defender has every move that does not lose at once, counter-fours included. So a win is a proof.
import { Threat } from '../board/crossings';
import { NO_CELL } from '../board/rules';
import { cellOf } from './move-list';
import { addDefences, addThreats } from './moves';
import { WIN, forcedMove, isThreatened, verdictOf, winIn } from './scores';
import { Searcher } from './searcher';
import { LOWER_BOUND, UPPER_BOUND, depthIn, proofIn } from './table';

/** A failure says nothing of the position's value, so the table keeps it under another hash. */
const FAILURE: u64 = 0xa0761d6478bd642f;
/** What a threat takes from the attacker's allowance. A four leaves one answer, and is cheap. */
const FOUR_COST = 1;
const THREE_COST = 2;

/** The attacker moves. Its score if it wins, else 0. */
function attack(searcher: Searcher, allowance: i32): i32 {
  if (!searcher.countNode()) return 0;
  const board = searcher.board;
  const table = searcher.table;
  const known = verdictOf(board) || proofIn(table.recall(board.hash));
  if (known) return max(known, 0);
  const forced = forcedMove(board);
  if (forced != NO_CELL) return attackWith(searcher, forced, allowance);
  if (allowance <= 0 || depthIn(table.recall(board.hash ^ FAILURE)) >= allowance) return 0;

  const list = searcher.newList();
  if (isThreatened(board)) addDefences(searcher, list);
  else addThreats(searcher, list, Threat.FOUR | Threat.OPEN_THREE);
  while (list.length) {
    const cell = cellOf(list.takeBest());
    const threats = board.threatsAt(cell, board.mover);
    if (!(threats & (Threat.FOUR | Threat.OPEN_THREE))) continue;
    const cost = threats & Threat.FOUR ? FOUR_COST : THREE_COST;
    const score = attackWith(searcher, cell, allowance - cost);
    if (searcher.stopped) return 0;
    if (!score) continue;
    table.remember(board.hash, 0, score, LOWER_BOUND, cell);
    return score;
  }
  table.remember(board.hash ^ FAILURE, allowance, 0, UPPER_BOUND, NO_CELL);
  return 0;
}

/** The mover's score if this move wins by threats, else 0. */
export function attackWith(searcher: Searcher, cell: i32, allowance: i32): i32 {
  searcher.board.play(cell);
  const score = defend(searcher, allowance);
  searcher.board.undo();
  return score;
}

/** The defender moves. The attacker's score if it wins against every defence, else 0. */
function defend(searcher: Searcher, allowance: i32): i32 {
  if (!searcher.countNode()) return 0;
  const board = searcher.board;
  const known = verdictOf(board);
  if (known) return max(-known, 0);
  const forced = forcedMove(board);
  const list = searcher.newList();
  if (forced != NO_CELL) list.add(forced, 0);
  else if (isThreatened(board)) addDefences(searcher, list);
  else return 0;

  let slowest = forced == NO_CELL ? winIn(board, 4) : WIN;
  let longestDefence = NO_CELL;
  while (list.length) {
    const cell = cellOf(list.takeBest());
    board.play(cell);
    const score = attack(searcher, allowance);
    board.undo();
    if (!score) return 0;
    if (score <= slowest) longestDefence = cell;
    slowest = min(slowest, score);
  }
  searcher.table.remember(board.hash, 0, -slowest, UPPER_BOUND, longestDefence);
  return slowest;
}
