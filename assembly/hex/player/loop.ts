// How a thread spends its time: on simulations, and on the first thread also on the solver.
import { interrupted } from '../../common/host';
import { cellCount } from './board';
import { UNPROVEN } from './node';
import { solveNode } from './proofs';
import { rootKey, simulate } from './search';
import { lock, Method, Search, search, table, unlock } from './shared';

/** A batch of playouts takes a few microseconds, too short to ask the host after each. */
const BATCHES_PER_POLL = 64;
/** The solver's nodes in one turn, and those that it earns for each simulation. */
const SOLVER_TURN: f64 = 32;
const EAGER_SOLVER_RATE: f64 = 0.5;
const IDLE_SOLVER_RATE: f64 = 0.01;
/** It is eager where the root's win rate is this far from a half, or the board is small. */
const DECISIVE_LEAD: f64 = 0.4;
const SMALL_BOARD_CELLS = 64;

/** On a larger board a full turn would use up a short search, so the first only recalls. */
const LARGE_BOARD_CELLS = 13 * 13;
const RECALLING_TURN: f64 = 2;

let solverCredit: f64 = 0;
let nextTurn: f64 = 0;

/** The solver goes first at a new root: it may hold a proof from the move before. */
export function restartCount(): void {
  search.simulations = 0;
  nextTurn = search.columns * search.rows > LARGE_BOARD_CELLS ? RECALLING_TURN : SOLVER_TURN;
  solverCredit = nextTurn;
}

/** The simulations from this root. */
export function simulations(): f64 {
  return search.simulations;
}

/** Sets the count at which all threads return. It takes no lock, as a trap may have left it held. */
export function setGoal(goal: f64): void {
  atomic.store<u64>(changetype<usize>(search), reinterpret<u64>(goal), offsetof<Search>('goal'));
}

/** Simulates once, unless the goal is met or the root is proven. Says whether it did. @inline */
export function step(): bool {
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
  if (!ready || solverCredit < nextTurn) return;
  solverCredit -= nextTurn;
  solveNode(rootKey, <i32>nextTurn);
  nextTurn = SOLVER_TURN;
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
