// What the tree learns from connections, inferior cells and the solver.
import { add, CellSet, clear, has, SET_BYTES } from '../knowledge/cell-set';
import { attachKnowledge, candidateMoves, examine, LOSS, provenMove, WIN } from '../knowledge';
import { attachSolver, solve, solvedMove } from '../solver/search';
import { BLACK, cellCount, columns, pointOf, rows, stoneAt, toMove, WHITE } from './board';
import { LOST, Node, SKIPPED, UNPROVEN } from './node';
import { rescalePriors } from './puct';
import { reserve } from './scratch';
import { lock, search, table, unlock } from './shared';

let black: CellSet = 0;
let white: CellSet = 0;
let knowledgeMemory: usize = 0;
/** The `search.epoch` for which this thread has set up its knowledge, and the solver. */
let knowledgeEpoch = 0;
let solverEpoch = 0;

export function attachProofs(address: usize): void {
  black = reserve<u8>(<i32>SET_BYTES);
  white = reserve<u8>(<i32>SET_BYTES);
  knowledgeMemory = address;
}

/** Puts the board into the sets `black` and `white`. */
function prepare(): void {
  if (knowledgeEpoch != search.epoch) attachKnowledge(knowledgeMemory, columns, rows);
  knowledgeEpoch = search.epoch;
  clear(black);
  clear(white);
  for (let cell = 0; cell < cellCount; cell++) {
    const stone = stoneAt(pointOf(cell));
    if (stone == BLACK) add(black, cell);
    else if (stone == WHITE) add(white, cell);
  }
}

/**
 * Proves the board's node by its connections, or else closes the moves that are inferior or outside
 * the mustplay region. The caller holds the lock. Returns null if the node was dropped meanwhile.
 */
export function examineNode(key: u64): Node | null {
  unlock();
  prepare();
  const verdict = examine(black, white, toMove - BLACK);
  const winningMove = verdict == WIN ? provenMove() : -1;
  lock();
  const node = table.find(key);
  if (!node || node.proof != UNPROVEN) return node;
  if (verdict == WIN) node.win(winningMove);
  else if (verdict == LOSS) node.proof = LOST;
  else {
    for (let cell = 0; cell < cellCount; cell++) {
      if (node.meanOf(cell) >= 0 && !has(candidateMoves(), cell)) node.close(cell, SKIPPED);
    }
    rescalePriors(node);
  }
  return node;
}

/** Lets the solver go on with the board for `maxNodes`. Its table serves only the first thread. */
export function solveNode(key: u64, maxNodes: i32): void {
  prepare();
  if (solverEpoch != search.epoch) attachSolver(search.solverMemory, search.solverBytes);
  solverEpoch = search.epoch;
  const verdict = solve(black, white, toMove - BLACK, maxNodes);
  const winningMove = verdict == WIN ? solvedMove() : -1;
  lock();
  const node = table.find(key);
  if (node && verdict == WIN) node.win(winningMove);
  else if (node && verdict == LOSS) node.proof = LOST;
  unlock();
}
