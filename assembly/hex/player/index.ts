// The player's exports. src/hex/wasm-tree.ts calls them.
import { interrupted } from '../../common/host';
import { knowledgeBytes } from '../knowledge';
import { attachBoard, BLACK, cellCount, opponentOf, setUp, toMove } from './board';
import { attachFeatures } from './features';
import { attachNetwork } from './network';
import { HEADER_BYTES, UNPROVEN, width } from './node';
import { attachPlayouts, blackWins, countLanes, LANES, playBatch } from './playouts';
import { attachProofs, solveNode } from './proofs';
import { PUCT_ARRAYS } from './puct';
import { seedRandom } from './random';
import { attachRave, RAVE_ARRAYS } from './rave';
import { SCRATCH_BYTES, useScratch } from './scratch';
import { attachSearch, keyOfMove, rootAtBoard, rootKey, simulate } from './search';
import { lock, Method, rootCells, search, table, unlock } from './shared';

export { tune } from './puct';
export { tuneVisits } from './search';
export { seedRandom } from './random';

/** A batch of playouts takes a few microseconds, too short to ask the host after each. */
const BATCHES_PER_POLL = 64;
const LEAST_SOLVER_BYTES: usize = 2 << 20;
const MOST_SOLVER_BYTES: usize = 64 << 20;
/** The solver's nodes in one turn, and those that it earns for each simulation. */
const SOLVER_TURN: f64 = 32;
const EAGER_SOLVER_RATE: f64 = 0.5;
const IDLE_SOLVER_RATE: f64 = 0.01;
const DECISIVE_LEAD: f64 = 0.4;
const SMALL_BOARD_CELLS = 64;

let solverCredit: f64 = 0;
const FNV_PRIME: u32 = 0x01000193;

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
  search.simulations = 0;
  solverCredit = SOLVER_TURN;
  attachThread(0);
}

/** Empties the table, and shapes it for the root's board and method. The solver gets a share. */
export function resetTable(address: usize, bytes: usize): void {
  const byPlayouts = search.method == Method.PLAYOUTS;
  const share = min(max(bytes / 16, LEAST_SOLVER_BYTES), MOST_SOLVER_BYTES);
  search.solverBytes = byPlayouts || share > bytes / 2 ? 0 : share;
  search.solverMemory = address + bytes - search.solverBytes;
  search.epoch++;
  const nodeBytes = HEADER_BYTES + 4 * (byPlayouts ? RAVE_ARRAYS : PUCT_ARRAYS) * width();
  table.reset(address, bytes - search.solverBytes, nodeBytes);
}

/** The simulations since `setRoot`. */
export function simulations(): f64 {
  return search.simulations;
}

/** Sets the count of simulations at which all threads return. */
export function setGoal(goal: f64): void {
  lock();
  search.goal = goal;
  unlock();
}

/** Simulates once, unless the goal is met or the root is proven. Says whether it did. @inline */
function step(): bool {
  lock();
  const root = table.find(rootKey);
  const open = search.simulations < search.goal && (!root || root.proof == UNPROVEN);
  if (open) {
    search.simulations++;
    simulate();
  }
  unlock();
  return open;
}

/** The solver earns its turns by the simulations, and faster where it is likely to succeed. */
function giveSolverItsTurn(): void {
  lock();
  const root = table.find(rootKey)!;
  const ready = root.examined && root.proof == UNPROVEN;
  const promising = abs(root.mean() - 0.5) > DECISIVE_LEAD || cellCount <= SMALL_BOARD_CELLS;
  unlock();
  solverCredit += promising ? EAGER_SOLVER_RATE : IDLE_SOLVER_RATE;
  if (!ready || solverCredit < SOLVER_TURN) return;
  solverCredit -= SOLVER_TURN;
  solveNode(rootKey, <i32>SOLVER_TURN);
}

/** Searches until the goal is met, the root is proven, or the host interrupts. */
export function run(): void {
  const solving = search.method == Method.KNOWLEDGE && search.solverBytes > 0;
  const perPoll = search.method == Method.PLAYOUTS ? BATCHES_PER_POLL : 1;
  for (let count = 1; step(); count++) {
    if (solving) giveSolverItsTurn();
    if (count % perPoll == 0 && interrupted()) return;
  }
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

/** Black's wins in `runPlayouts`, and a hash of which games those were. */
export let playoutBlackWins: f64 = 0;
export let playoutChecksum: u32 = 0;

export function resetPlayouts(): void {
  playoutBlackWins = 0;
  playoutChecksum = 0;
}

/** The first `count` lanes. */
function firstLanes(count: i32): v128 {
  const low = count >= 64 ? -1 : ((<i64>1) << count) - 1;
  const high = count >= LANES ? -1 : ((<i64>1) << max(count - 64, 0)) - 1;
  return i64x2(low, high);
}

/** Plays `count` more games from the root, with no tree. */
export function runPlayouts(count: i32): void {
  for (let left = count; left > 0; left -= LANES) {
    playBatch(-1);
    const wins = v128.and(blackWins(), firstLanes(left));
    playoutBlackWins += countLanes(wins);
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 0)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 1)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 2)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 3)) * FNV_PRIME;
  }
}
