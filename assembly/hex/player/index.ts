// The player's exports. src/games/hex/engine/wasm/wasm-tree.ts calls them.
import { knowledgeBytes } from '../knowledge';
import { attachBoard, BLACK, opponentOf, setUp, toMove } from './board';
import { attachFeatures } from './features';
import { restartCount, step } from './loop';
import { attachNetwork } from './network';
import { HEADER_BYTES, width } from './node';
import { attachPlayouts } from './playouts';
import { attachProofs } from './proofs';
import { PUCT_ARRAYS } from './puct';
import { seedRandom } from './random';
import { attachRave, RAVE_ARRAYS } from './rave';
import { SCRATCH_BYTES, useScratch } from './scratch';
import { attachSearch, keyOfMove, rootAtBoard, rootKey } from './search';
import { Method, rootCells, search, table } from './shared';

export { playoutBlackWins, playoutChecksum, resetPlayouts, runPlayouts } from './census';
export { run, setGoal, simulations } from './loop';
export { seedRandom } from './random';

/** The solver's table takes one part in so many of the memory. */
const SOLVER_SHARE: usize = 16;
const LEAST_SOLVER_BYTES: usize = 2 << 20;
const MOST_SOLVER_BYTES: usize = 64 << 20;

export function threadBytes(): usize {
  return SCRATCH_BYTES + knowledgeBytes();
}

/** Where the binding writes the position, one byte a cell, before `setRoot`. */
export function rootAddress(): usize {
  return rootCells;
}

/** `scratch` has `threadBytes()` for each thread. */
export function setMemory(weights: usize, scratch: usize): void {
  search.weights = weights;
  search.scratch = scratch;
  search.epoch++;
}

function attachThread(thread: i32): void {
  const block = search.scratch + <usize>thread * threadBytes();
  useScratch(block);
  attachBoard(search.columns, search.rows);
  attachPlayouts();
  attachRave();
  attachFeatures();
  attachNetwork(search.weights);
  attachSearch();
  attachProofs(block + SCRATCH_BYTES);
  setUp(rootCells, search.toMove);
  rootAtBoard();
}

export function setRoot(columns: i32, rows: i32, mover: i32, method: Method, curiosity: f32): void {
  search.columns = columns;
  search.rows = rows;
  search.toMove = mover;
  search.method = method;
  search.curiosity = curiosity;
  restartCount();
  attachThread(0);
}

/** Empties the table, and shapes it for the root's board and method. The solver gets a share. */
export function resetTable(address: usize, bytes: usize): void {
  const byPlayouts = search.method == Method.PLAYOUTS;
  const share = min(max(bytes / SOLVER_SHARE, LEAST_SOLVER_BYTES), MOST_SOLVER_BYTES);
  search.solverBytes = byPlayouts || share > bytes / 2 ? 0 : share;
  search.solverMemory = address + bytes - search.solverBytes;
  search.epoch++;
  const nodeBytes = HEADER_BYTES + 4 * (byPlayouts ? RAVE_ARRAYS : PUCT_ARRAYS) * width();
  table.reset(address, bytes - search.solverBytes, nodeBytes);
}

export function help(thread: i32, seed: u32): void {
  attachThread(thread);
  seedRandom(seed + thread);
  while (step());
}

let viewedKey: u64 = 0;
let viewedMover = BLACK;

/** The address of the root's node, or 0. */
export function viewRoot(): usize {
  viewedKey = rootKey;
  viewedMover = toMove;
  return changetype<usize>(table.find(viewedKey));
}

/** The address of the node one move on from the last that was viewed, or 0. */
export function viewChild(cell: i32): usize {
  viewedKey ^= keyOfMove(cell, viewedMover);
  viewedMover = opponentOf(viewedMover);
  return changetype<usize>(table.find(viewedKey));
}
