// The core of five in a row. Its binding is src/games/gomoku/engine/wasm/searcher.ts.
import { Arena, Span } from '../common/arena';
import { Threat } from './board/crossings';
import { NO_CELL, Rules } from './board/rules';
import { policyOf, priorOf } from './evaluation/policy';
import { forceWin } from './search/exhaustive';
import { DECIDED, WIN, isDecided, winIn } from './search/scores';
import { search, searchAfter } from './search/search';
import { Searcher } from './search/searcher';
import { PLY } from './search/selectivity';
import { attackWith } from './search/threats';

export { expectedMove } from './search/line';

const RULES_BYTES: usize = 1 << 19;
const SEARCHER_BYTES: usize = 7 << 18;
const MAX_HELPER_PLIES = 100;
/** What a search returns when it had to unwind. */
export const STOPPED = WIN + 1;

export function searchersBytes(threads: i32): usize {
  return RULES_BYTES + usize(threads) * SEARCHER_BYTES;
}

/** Lays out the rules, and a searcher for each thread, in `searchersBytes(threads)` bytes. */
export function createSearchers(
  block: usize,
  threads: i32,
  size: i32,
  row: i32,
  exact: bool,
  weights: usize,
): Span<Searcher> {
  const arena = Arena.over(block, searchersBytes(threads));
  const rules = Rules.create(arena, size, row, exact);
  const searchers = arena.span<Searcher>(threads);
  for (let thread = 0; thread < threads; thread++) {
    searchers[thread] = Searcher.create(arena.split(SEARCHER_BYTES), rules, weights);
  }
  return searchers;
}

export function searcherOf(searchers: Span<Searcher>, thread: i32): Searcher {
  return searchers[thread];
}

/** Empties the board, and forgets all but the table. */
export function reset(searcher: Searcher, table: usize, tableBits: i32, generation: i32): void {
  searcher.board.clear();
  searcher.table.attach(table, tableBits, generation);
  searcher.history.clear();
  searcher.killers.clear();
  searcher.nodes = 0;
}

export function place(searcher: Searcher, cell: i32, colour: i32): void {
  searcher.board.mover = colour;
  searcher.board.play(cell);
}

/** Ends a set-up. The last move and the one before it are -1 if they are not known. */
export function setTurn(searcher: Searcher, mover: i32, last: i32, previous: i32): void {
  const board = searcher.board;
  board.mover = mover;
  board.turn.last = last < 0 ? NO_CELL : last;
  board.turn.previous = previous < 0 ? NO_CELL : previous;
}

export function play(searcher: Searcher, cell: i32): void {
  searcher.board.play(cell);
}

export function undo(searcher: Searcher): void {
  searcher.board.undo();
}

/** What the mover would make on an empty cell, and in the next byte what the opponent would. */
export function threatsAt(searcher: Searcher, cell: i32): i32 {
  const board = searcher.board;
  return board.threatsAt(cell, board.mover) | (board.threatsAt(cell, board.mover ^ 1) << 8);
}

export function priorAt(searcher: Searcher, cell: i32): i32 {
  return priorOf(searcher.board, policyOf(searcher.board), cell);
}

/** The searches that follow may run until the thread has counted `nodeLimit` nodes in all. */
export function allow(searcher: Searcher, nodeLimit: f64): void {
  searcher.allow(nodeLimit);
}

/** The main search of a move, with `plies` to go after it. */
export function searchMove(searcher: Searcher, cell: i32, plies: f64, alpha: i32, beta: i32): i32 {
  if (threatsAt(searcher, cell) & Threat.FIVE) return winIn(searcher.board, 1);
  const score = searchAfter(searcher, cell, i32(plies * PLY), alpha, beta);
  return searcher.stopped ? STOPPED : score;
}

/** The score of a win by threats that begins with this move, or 0. It must not complete a row. */
export function attackByThreats(searcher: Searcher, cell: i32, allowance: i32): i32 {
  const score = attackWith(searcher, cell, allowance);
  return searcher.stopped ? STOPPED : score;
}

/** The score of `attacker` if it can force a win after this move, or 0. Likewise. */
export function exhaustMove(searcher: Searcher, cell: i32, attacker: i32): i32 {
  searcher.board.play(cell);
  const score = forceWin(searcher, attacker);
  searcher.board.undo();
  return searcher.stopped ? STOPPED : score;
}

/** A helper fills the table by searches of its own, each thread at depths a little apart. */
export function help(thread: i32, searchers: Span<Searcher>): void {
  const searcher = searchers[thread];
  searcher.allow(Infinity);
  for (let plies = 1; plies <= MAX_HELPER_PLIES && !searcher.stopped; plies++) {
    const depth = plies * PLY + ((thread * 7) % PLY);
    if (isDecided(search(searcher, depth, -DECIDED, DECIDED))) return;
  }
}
