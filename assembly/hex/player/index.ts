// The player's exports. src/hex/wasm-tree.ts calls them.
import { interrupted } from '../../common/host';
import { attachBoard, BLACK, opponentOf, setUp, toMove } from './board';
import { attachFeatures } from './features';
import { attachNetwork } from './network';
import { HEADER_BYTES, UNPROVEN, width } from './node';
import { attachPlayouts, blackWins, countLanes, LANES, playBatch } from './playouts';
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
const FNV_PRIME: u32 = 0x01000193;

export function threadBytes(): usize {
  return SCRATCH_BYTES;
}

/** Where the binding writes the position, one byte a cell, before `setRoot`. */
export function rootAddress(): usize {
  return rootCells;
}

/** `scratch` has `threadBytes()` for each thread. */
export function setMemory(weights: usize, scratch: usize): void {
  search.weights = weights;
  search.scratch = scratch;
}

function attachThread(thread: i32): void {
  useScratch(search.scratch + <usize>thread * SCRATCH_BYTES);
  attachBoard(search.columns, search.rows);
  attachPlayouts();
  attachRave();
  attachFeatures();
  attachNetwork(search.weights);
  attachSearch();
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
  attachThread(0);
}

/** Empties the table, and shapes it for the root's board and method. */
export function resetTable(address: usize, bytes: usize): void {
  const arrays = search.method == Method.PLAYOUTS ? RAVE_ARRAYS : PUCT_ARRAYS;
  table.reset(address, bytes, HEADER_BYTES + 4 * arrays * width());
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

/** Simulates until the goal is met, the root is proven, or the host interrupts. */
export function run(): void {
  const perPoll = search.method == Method.PLAYOUTS ? BATCHES_PER_POLL : 1;
  do {
    for (let count = 0; count < perPoll; count++) {
      lock();
      const root = table.find(rootKey);
      const done = search.simulations >= search.goal || (root != null && root.proof != UNPROVEN);
      if (!done) {
        search.simulations++;
        simulate();
      }
      unlock();
      if (done) return;
    }
  } while (!interrupted());
}

export function help(thread: i32, seed: u32): void {
  attachThread(thread);
  seedRandom(seed + thread);
  run();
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
