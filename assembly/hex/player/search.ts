// Monte Carlo tree search over the table's nodes, with proofs backed up beside the win rates.
import { loadAt, storeAt } from '../../common/memory';
import {
  BLACK,
  cellCount,
  connects,
  EMPTY,
  MAX_CELLS,
  play,
  pointOf,
  stoneAt,
  toMove,
  undo,
} from './board';
import { playoutWins } from './features';
import { LOSING, LOST, Node, UNPROVEN, WON } from './node';
import { examineNode } from './proofs';
import { chooseByPriors, evaluateByNetwork, setPriors } from './puct';
import { chooseByRave, creditBatch, evaluateByPlayouts, resetRave } from './rave';
import { reserve } from './scratch';
import { lock, Method, search, table, unlock } from './shared';
import { keyOf } from './table';

/** Connections cost several evaluations, so a node gets them once it has had this many visits. */
const VISITS_BEFORE_EXAMINING = 16;
/** Features of a key besides the stones, which take two a cell. */
const TURN = 2 * MAX_CELLS;
const FIRST_METHOD = TURN + 1;

export let rootKey: u64 = 0;
/** The moves from the root to the board as it stands. */
let path: usize = 0;

export function attachSearch(): void {
  path = reserve<u16>(cellCount);
}

/** What a stone of `colour` on `cell` changes in a key, with the turn. @inline */
export function keyOfMove(cell: i32, colour: i32): u64 {
  return keyOf(2 * cell + colour - 1) ^ keyOf(TURN);
}

/** Takes the board as the root. Each method has keys of its own, since their proofs differ. */
export function rootAtBoard(): void {
  rootKey = keyOf(FIRST_METHOD + search.method) ^ (toMove == BLACK ? 0 : keyOf(TURN));
  for (let cell = 0; cell < cellCount; cell++) {
    const stone = stoneAt(pointOf(cell));
    if (stone != EMPTY) rootKey ^= keyOf(2 * cell + stone - 1);
  }
}

/** @inline */
function wantsExamining(node: Node, depth: i32): bool {
  if (search.method != Method.KNOWLEDGE || node.examined) return false;
  return depth == 0 || node.visits >= VISITS_BEFORE_EXAMINING;
}

/**
 * Evaluates the board and gives it a node. The move to it has had `visits`, worth `mean` to the
 * side to move here: more than one if an earlier node was dropped, whose worth then carries over.
 */
function expand(key: u64, lastCell: i32, visits: i32, mean: f64): Node {
  const byPlayouts = search.method == Method.PLAYOUTS;
  unlock();
  const value = byPlayouts ? evaluateByPlayouts(lastCell) : evaluateByNetwork();
  const hopeless = byPlayouts ? value == 0 : playoutWins == 0;
  const over = hopeless && lastCell >= 0 && connects(lastCell);
  lock();
  const rival = table.find(key); // Another thread may have been here meanwhile.
  if (rival) return rival;
  const node = table.add(key, rootKey);
  node.open((<f64>value + mean * <f64>(visits - 1)) / <f64>visits, <f64>visits);
  if (over) node.proof = LOST;
  if (byPlayouts) {
    resetRave(node);
    creditBatch(node, toMove);
  } else setPriors(node);
  return node;
}

/** Tells `node` what is now known of the `child` that its move on `cell` leads to. @inline */
function learn(node: Node, cell: i32, child: Node): void {
  if (node.proof != UNPROVEN) return;
  if (child.proof == LOST) node.win(cell);
  else if (node.meanOf(cell) < 0) return;
  else if (child.proof == WON) node.close(cell, LOSING);
  else node.setMean(cell, <f32>max<f64>(1 - child.mean(), 0));
}

/** One simulation from the root. The caller holds the lock. */
export function simulate(): void {
  const byPlayouts = search.method == Method.PLAYOUTS;
  let key = rootKey;
  let depth = 0;
  let lastCell = -1;
  let visits = 1;
  let mean: f64 = 0;

  // 1. Walk down to a position that is new, proven, or due for its connections.
  let node = table.find(key);
  while (node && node.proof == UNPROVEN && !wantsExamining(node, depth)) {
    lastCell = byPlayouts
      ? chooseByRave(node)
      : chooseByPriors(node, depth == 0 ? search.curiosity : 1);
    node.used = true;
    node.enter(lastCell);
    visits = node.visitsOf(lastCell);
    mean = 1 - <f64>node.meanOf(lastCell);
    key ^= keyOfMove(lastCell, toMove);
    storeAt<u16>(path, depth++, cellCount, <u16>lastCell);
    play(lastCell);
    node = table.find(key);
  }

  // 2. Learn something about it.
  const playedOut = byPlayouts && !node;
  if (!node) node = expand(key, lastCell, visits, mean);
  else if (node.proof == UNPROVEN) {
    node.examined = true;
    node = examineNode(key);
  }

  // 3. Walk back up. Nodes are found afresh, as any of them may have been dropped in step 2.
  while (depth > 0) {
    const cell = <i32>loadAt<u16>(path, --depth, cellCount);
    undo(cell);
    key ^= keyOfMove(cell, toMove);
    const parent = table.find(key);
    if (parent && node) learn(parent, cell, node);
    if (parent && playedOut) creditBatch(parent, toMove);
    node = parent;
  }
}
