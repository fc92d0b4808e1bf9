// Which moves a position has, and in what order to try them.
import { Board, LANES, gapsAround } from '../board/board';
import { Threat, foursIn } from '../board/crossings';
import { DIRECTIONS, NO_CELL } from '../board/rules';
import { policyOf, priorOf } from '../evaluation/policy';
import { MoveList, cellOf } from './move-list';
import { Searcher } from './searcher';

const ANY_PROMISE = Threat.PROMISE | (Threat.PROMISE << 8);
const MAX_HISTORY = 1 << 13;
/** History counts for up to two units of log-odds, and a killer for one. */
const HISTORY_SHIFT = 6;
const KILLER_MERIT = 64;

/** @inline */
function addMove(searcher: Searcher, list: MoveList, policy: usize, cell: i32): void {
  const board = searcher.board;
  const history = i32(searcher.history[2 * cell + board.mover]) >> HISTORY_SHIFT;
  const killer = select(KILLER_MERIT, 0, cell == i32(searcher.killers[board.height]));
  list.add(cell, priorOf(board, policy, cell) + history + killer);
}

/** Adds the cells with any of these threats: Black's in the low byte, White's in the high one. */
function addMarked(searcher: Searcher, list: MoveList, threats: i32): void {
  const board = searcher.board;
  const policy = policyOf(board);
  for (let first = 0, cells = board.rules.cells; first < cells; first += LANES) {
    for (let found = board.marked(first, threats); found; found &= found - 1) {
      addMove(searcher, list, policy, first + ctz(found));
    }
  }
}

/** Adds the moves that make any of these threats. @inline */
export function addThreats(searcher: Searcher, list: MoveList, threats: i32): void {
  addMarked(searcher, list, threats << (8 * searcher.board.mover));
}

/** Adds the cells that promise something to either side. `addIdle` adds all the others. @inline */
export function addPromising(searcher: Searcher, list: MoveList): void {
  addMarked(searcher, list, ANY_PROMISE);
}

export function addIdle(searcher: Searcher, list: MoveList): void {
  const board = searcher.board;
  const policy = policyOf(board);
  for (let cell = 0; cell < board.rules.cells; cell++) {
    if (board.contents[cell] || board.threats[cell] & ANY_PROMISE) continue;
    addMove(searcher, list, policy, cell);
  }
}

/** Whether the mover's stone on `cell` keeps the opponent from making two fours on `target`. */
function stops(board: Board, cell: i32, target: i32): bool {
  if (cell == target) return true;
  const rules = board.rules;
  const other = board.mover ^ 1;
  let fours = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const from = cell * DIRECTIONS + direction;
    const to = target * DIRECTIONS + direction;
    let shape = board.shapeAt(target, other, direction);
    if (rules.lineOf[from] == rules.lineOf[to]) {
      const line = board.lines[rules.lineOf[to]] | (u64(board.mover + 1) << rules.bitOf[from]);
      shape = (rules.shapes.at(line, rules.bitOf[to]) >> (16 * other)) & 15;
    }
    fours += foursIn(shape);
  }
  return fours < 2;
}

/**
 * Fills an empty list with every answer to an open three: the cells that stop all of the opponent's
 * double fours, and the mover's own fours. Any other move loses in four plies.
 */
export function addDefences(searcher: Searcher, list: MoveList): void {
  const board = searcher.board;
  const rules = board.rules;
  const other = board.mover ^ 1;
  const policy = policyOf(board);
  let target = board.find(other, Threat.DOUBLE_FOUR);
  addMove(searcher, list, policy, target);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (!foursIn(board.shapeAt(target, other, direction))) continue;
    const at = target * DIRECTIONS + direction;
    const own = i32(rules.bitOf[at]);
    const gaps = gapsAround(board.lines[rules.lineOf[at]], own, rules.row - 1);
    for (let rest = gaps ^ (u64(1) << u64(own)); rest; rest &= rest - 1) {
      const cell = target + ((i32(ctz(rest)) - own) >> 1) * rules.strides[direction];
      addMove(searcher, list, policy, cell);
    }
  }
  for (; target != NO_CELL; target = board.find(other, Threat.DOUBLE_FOUR, target + 1)) {
    for (let index = list.length - 1; index >= 0; index--) {
      const cell = cellOf(list.at(index));
      const isFour = board.threatsAt(cell, board.mover) & Threat.FOUR;
      if (isFour || !stops(board, cell, target)) list.removeAt(index);
    }
  }
  if (board.threatsOf(board.mover) & Threat.FOUR) addThreats(searcher, list, Threat.FOUR);
}

/** Moves the mover's history of a cell towards its limit, up or down. @inline */
export function learn(searcher: Searcher, cell: i32, bonus: i32): void {
  const at = 2 * cell + searcher.board.mover;
  const old = i32(searcher.history[at]);
  searcher.history[at] = i16(old + bonus - (old * abs(bonus)) / MAX_HISTORY);
}
