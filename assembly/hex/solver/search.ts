// Depth-first proof-number search over filled-in positions.
//
// Every result comes with its carrier: the empty cells that the winner needs. A refutation of one
// move thus refutes every move outside its carrier, and a position is lost when no move is left.
// Domination and symmetry only decide what is tried first, so a cycle in them proves nothing wrong.
import { interrupted } from '../../common/host';
import { assess, balance, candidates, currentAt, LOSS, mustplay, proof } from '../knowledge/assess';
import { SHALLOW, strongestOf, UNKNOWN, WIN, winningMove } from '../knowledge/assess';
import { BLACK, Board, BOARD_BYTES, cellCount, neighboursOf, rotated } from '../knowledge/board';
import { WHITE } from '../knowledge/board';
import { add, CellSet, clear, copy, first, has, intersect, isEmpty } from '../knowledge/cell-set';
import { next, NO_CELL, remove, sizeOf, unite, within } from '../knowledge/cell-set';
import { fillIn, liftProof, Trail, TRAIL_BYTES } from '../knowledge/fill-in';
import { givenBoard, mostContested } from '../knowledge/index';
import { dropVulnerable } from '../knowledge/inferior';
import { beginScratch, reserve, reserveSets } from '../knowledge/scratch';
import { MAX_BRANCHES, Node, NODE_BYTES } from './node';
import { attachReport } from './report';
import { attachTable, recall, remember } from './table';

const UNBOUNDED: f32 = 1e30;
/** A move is searched until it looks this many times harder than the next best. */
const PATIENCE: f32 = 1.25;
/** How strongly the resistances sway the first proof numbers of a move. */
const BALANCE_WEIGHT: f32 = 2;
const HANDICAP_POWER: f32 = 2;
const RANK_HANDICAP: f32 = 1.3;
const FOCUS_BASE: f32 = 2;
const FOCUS_SHARE: f32 = 0.25;
const DISPROOF_POWER: f32 = 0;
const FIRST_PROOF: f32 = 1;
const OPEN_POWER: f32 = 0;

const FRAME_BYTES: usize = NODE_BYTES + BOARD_BYTES + TRAIL_BYTES;

/** One ply of the current line. */
@unmanaged
class Frame {
  @inline get node(): Node {
    return changetype<Node>(this);
  }

  @inline get board(): Board {
    return changetype<Board>(changetype<usize>(this) + NODE_BYTES);
  }

  /** The fill-in that followed the move to here. */
  @inline get trail(): Trail {
    return changetype<Trail>(changetype<usize>(this) + NODE_BYTES + BOARD_BYTES);
  }

  @inline get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }
}

let root = changetype<Frame>(0);
let lifted: CellSet = 0;
let spare: CellSet = 0;
let nodes: i32 = 0;
let nodeLimit: i32 = 0;
let unwinding = false;
let deepestPly: i32 = 0;
let plyLimit: i32 = 0;

/** Lays out the stack and an empty table, in 2 MB or more. Call it after `attachKnowledge`. */
export function attachSolver(address: usize, bytes: usize): void {
  beginScratch(address, bytes);
  deepestPly = 0;
  plyLimit = i32.MAX_VALUE;
  lifted = reserveSets();
  spare = reserveSets();
  root = changetype<Frame>(reserve(FRAME_BYTES * (cellCount + 1)));
  attachReport();
  attachTable();
}

/** Assesses the position, and lists its best open moves. */
function expand(frame: Frame): void {
  const node = frame.node;
  node.verdict = assess(frame.board, node.mover, node.open, frame == root ? cellCount : SHALLOW);
  node.work++;
  if (++nodes >= nodeLimit || interrupted()) unwinding = true;
  if (node.verdict == WIN) {
    node.move = winningMove;
    copy(node.carrier, proof);
    return;
  }
  copy(node.open, mustplay);
  unite(node.carrier, node.carrier, proof);
  if (node.verdict == LOSS) return;

  deepestPly = max(
    deepestPly,
    <i32>((changetype<usize>(frame) - changetype<usize>(root)) / FRAME_BYTES),
  );
  if (deepestPly >= plyLimit) unwinding = true;

  const symmetric = frame.board.isSymmetric();
  const ease = Mathf.exp(BALANCE_WEIGHT * min<f32>(max<f32>(balance, -2), 2));
  const bestCurrent = currentAt(strongestOf(candidates)) + 0.01;
  const breadth = Mathf.pow(<f32>sizeOf(candidates), OPEN_POWER);
  while (node.branchCount < MAX_BRANCHES && !isEmpty(candidates)) {
    const branch = node.branchAt(node.branchCount++);
    branch.move = strongestOf(candidates);
    const ratio: f32 = bestCurrent / (currentAt(branch.move) + 0.01);
    branch.handicap = Mathf.pow(ratio, HANDICAP_POWER);
    branch.proof = FIRST_PROOF / ease;
    branch.disproof = (breadth * ease) / Mathf.pow(ratio, DISPROOF_POWER);
    remove(candidates, branch.move);
    if (symmetric) remove(candidates, rotated(branch.move));
  }
}

/** Takes in a refutation, which is good against every move outside its carrier. */
function exclude(node: Node, carrier: CellSet): void {
  if (within(node.open, carrier)) return;
  intersect(node.open, node.open, carrier);
  unite(node.carrier, node.carrier, carrier);
}

function refute(frame: Frame, carrier: CellSet): void {
  const node = frame.node;
  exclude(node, carrier);
  if (frame.board.isSymmetric()) {
    clear(spare);
    for (let cell = first(carrier); cell >= 0; cell = next(carrier, cell))
      add(spare, rotated(cell));
    exclude(node, spare);
  }

  let kept = 0;
  for (let index = 0; index < node.branchCount; index++) {
    const branch = node.branchAt(index);
    if (has(node.open, branch.move)) node.branchAt(kept++).copyFrom(branch);
  }
  node.branchCount = kept;
  if (kept > 0) return;

  dropVulnerable(node.open, frame.board, node.mover, node.carrier);
  if (isEmpty(node.open)) node.verdict = LOSS;
  else expand(frame);
}

// What `updateNumbers` found: the branch to search, its handicap, and the next best's cost.
let bestBranch: i32 = 0;
let bestHandicap: f32 = 1;
let secondProof: f32 = 0;

/** Only the first few moves count. As they are refuted, the others come into focus. */
function updateNumbers(node: Node): void {
  const focus = min(node.branchCount, <i32>(FOCUS_BASE + FOCUS_SHARE * <f32>node.branchCount));
  let rankHandicap: f32 = 1 / node.branchAt(0).handicap;
  node.proof = f32.MAX_VALUE;
  node.disproof = 0;
  secondProof = UNBOUNDED;
  for (let index = 0; index < focus; index++) {
    const branch = node.branchAt(index);
    const handicap = branch.handicap * rankHandicap;
    const cost = min(branch.proof * handicap, UNBOUNDED);
    secondProof = min(secondProof, max(cost, node.proof));
    if (cost < node.proof) {
      node.proof = cost;
      bestBranch = index;
      bestHandicap = handicap;
    }
    node.disproof += branch.disproof;
    rankHandicap *= RANK_HANDICAP;
  }
}

/** Sets the frame's node to what the table knows of its board. Returns false if that is nothing. */
function lookUp(frame: Frame, mover: i32): bool {
  const node = frame.node;
  node.mover = mover;
  copy(node.stones(BLACK), frame.board.stones(BLACK));
  copy(node.stones(WHITE), frame.board.stones(WHITE));
  if (recall(node)) return true;
  node.move = NO_CELL;
  node.moveWork = 0;
  node.work = 0;
  node.branchCount = 0;
  copy(node.open, frame.board.empty);
  clear(node.carrier);
  return false;
}

/** The carrier of a solved frame, as it was before the fill-in. */
function liftCarrier(frame: Frame): CellSet {
  const node = frame.node;
  copy(lifted, node.carrier);
  liftProof(lifted, node.verdict == WIN ? node.mover : node.mover ^ 1, frame.board, frame.trail);
  return lifted;
}

function searchBestBranch(frame: Frame, proofLimit: f32, disproofLimit: f32): void {
  const node = frame.node;
  const branch = node.branchAt(bestBranch);
  const child = frame.child;
  child.board.copyFrom(frame.board);
  child.board.place(branch.move, node.mover);
  fillIn(child.board, neighboursOf(branch.move), child.trail);

  const nodesBefore = nodes;
  search(
    child,
    node.mover ^ 1,
    disproofLimit - node.disproof + branch.disproof,
    min(proofLimit, secondProof * PATIENCE) / bestHandicap,
  );
  node.work += <f32>(nodes - nodesBefore);

  if (child.node.verdict == UNKNOWN) {
    branch.proof = child.node.disproof;
    branch.disproof = child.node.proof;
  } else if (child.node.verdict == LOSS) {
    node.verdict = WIN;
    node.move = branch.move;
    node.branchCount = 0;
    copy(node.carrier, liftCarrier(child));
    add(node.carrier, branch.move);
  } else {
    if (child.node.work > node.moveWork) {
      node.move = branch.move;
      node.moveWork = child.node.work;
    }
    refute(frame, liftCarrier(child));
  }
}

/** Searches until the position is solved, a proof number reaches its limit, or time is up. */
function search(frame: Frame, mover: i32, proofLimit: f32, disproofLimit: f32): void {
  const node = frame.node;
  // Every visit assesses or solves something, so rounding in the limits cannot stall the search.
  let progressed = !lookUp(frame, mover);
  if (progressed) expand(frame);
  while (node.verdict == UNKNOWN) {
    updateNumbers(node);
    const overLimit = node.proof >= proofLimit || node.disproof >= disproofLimit;
    if (unwinding || (progressed && overLimit)) break;
    searchBestBranch(frame, proofLimit, disproofLimit);
    progressed = true;
  }
  remember(node);
}

/**
 * Returns UNKNOWN, WIN or LOSS for the side to move, after at most `maxNodes` assessments. It
 * polls `interrupted()` after each. A further call goes on from what the table holds.
 */
export function solve(black: CellSet, white: CellSet, toMove: i32, maxNodes: i32): i32 {
  nodes = 0;
  nodeLimit = maxNodes;
  unwinding = false;
  givenBoard.setUp(black, white);
  root.board.copyFrom(givenBoard);
  fillIn(root.board, root.board.empty, root.trail);
  search(root, toMove, Infinity, Infinity);
  return root.node.verdict;
}

/** Ends every search that leaves a position undecided after this many moves. */
export function limitSolverDepth(plies: i32): void {
  plyLimit = plies;
}

/** The longest line with an undecided end since `attachSolver`. */
export function solverDepth(): i32 {
  return deepestPly;
}

/** The positions that the last call assessed. */
export function solvedNodes(): i32 {
  return nodes;
}

/** The winner wins with these cells even if the loser is given all the others. */
export function solvedCarrier(): CellSet {
  return liftCarrier(root);
}

/** WIN: a winning move. LOSS: the most stubborn one. NO_CELL only if the board is full. */
export function solvedMove(): i32 {
  return root.node.move >= 0 ? root.node.move : mostContested(givenBoard, solvedCarrier());
}
