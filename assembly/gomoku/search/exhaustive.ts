// Whether one side can force a win at all, by a search to the end of the game. Where neither can,
// the position is a proved draw. It is for small boards and nearly full ones.
import { Board } from '../board/board';
import { DIRECTIONS, NO_CELL } from '../board/rules';
import { MoveList, cellOf } from './move-list';
import { addDefences } from './moves';
import { WIN, forcedMove, isThreatened, verdictOf, winIn } from './scores';
import { Searcher } from './searcher';
import { LOWER_BOUND, UPPER_BOUND, proofIn } from './table';

/** The table keeps that a colour cannot win under another hash. */
const BLACK_CANNOT: u64 = 0xe7037ed1a0b428db;
const WHITE_CANNOT: u64 = 0x8ebc6af09c88c6e3;
const LOW_BITS: u64 = 0x5555555555555555;

/**
 * Gives each row that `attacker` could still fill the weight 2 ** (its stones there). Returns the
 * total, and leaves each cell's share in `potentials`.
 */
function weighRows(searcher: Searcher, attacker: i32): i32 {
  const board = searcher.board;
  const rules = board.rules;
  const window = ((u64(1) << u64(2 * rules.row)) - 1) & LOW_BITS;
  searcher.potentials.clear(rules.cells);
  let total = 0;
  for (let at = 0; at < rules.cells * DIRECTIONS; at++) {
    const cells = board.lines[rules.lineOf[at]] >> rules.bitOf[at];
    if ((cells >> u64(attacker ^ 1)) & window) continue;
    const weight = 1 << i32(popcnt((cells >> u64(attacker)) & window));
    total += weight;
    for (let step = 0; step < rules.row; step++) {
      searcher.potentials[at / DIRECTIONS + step * rules.strides[at % DIRECTIONS]] += weight;
    }
  }
  return total;
}

/** A cell on no row that either side can fill is a pass. Only the exact rule makes that of use. */
function isUseless(board: Board, cell: i32): bool {
  return !board.rules.exact && u32(board.prospects[cell]) == 0;
}

function addAll(searcher: Searcher, list: MoveList): void {
  const board = searcher.board;
  for (let cell = 0; cell < board.rules.cells; cell++) {
    if (!board.contents[cell] && !isUseless(board, cell)) list.add(cell, searcher.potentials[cell]);
  }
}

/** The attacker's score if it can force a win, else 0. */
export function forceWin(searcher: Searcher, attacker: i32): i32 {
  if (!searcher.countNode()) return 0;
  const board = searcher.board;
  const table = searcher.table;
  const attacks = board.mover == attacker;
  const known = verdictOf(board) || proofIn(table.recall(board.hash));
  if (known) return max(attacks ? known : -known, 0);
  const failure = board.hash ^ (attacker ? WHITE_CANNOT : BLACK_CANNOT);
  if (board.isFull || table.recall(failure)) return 0;

  // Erdős and Selfridge: by always taking the heaviest cell, the defender keeps the total from
  // growing. So it stops every row if the total is below that of one full row on its turn.
  if (weighRows(searcher, attacker) << i32(attacks) < 1 << board.rules.row) return 0;

  const list = searcher.newList();
  const forced = forcedMove(board);
  let slowest = WIN;
  if (forced != NO_CELL) list.add(forced, 0);
  else if (isThreatened(board)) {
    addDefences(searcher, list);
    slowest = winIn(board, 4);
  } else addAll(searcher, list);

  const nodesBefore = searcher.nodes;
  let longestDefence = NO_CELL;
  let wins = !attacks;
  while (list.length && wins != attacks) {
    const cell = cellOf(list.takeBest());
    board.play(cell);
    const score = forceWin(searcher, attacker);
    board.undo();
    if (searcher.stopped) return 0;
    wins = score != 0;
    if (wins && attacks) {
      table.remember(board.hash, 0, score, LOWER_BOUND, cell);
      return score;
    }
    if (score <= slowest) longestDefence = cell;
    slowest = min(slowest, score);
  }
  if (wins) table.remember(board.hash, 0, -slowest, UPPER_BOUND, longestDefence);
  else table.remember(failure, effortOf(searcher.nodes - nodesBefore), 0, UPPER_BOUND, NO_CELL);
  return wins ? slowest : 0;
}

/** The depth of a main search that is as well worth keeping as so many nodes. */
function effortOf(nodes: f64): i32 {
  return 8 * (64 - i32(clz(u64(nodes))));
}
