// Depth-first proof-number search over filled-in positions.
//
// Every result comes with its carrier: the empty cells that the winner needs. A refutation of one
// move thus refutes every move outside its carrier, and a position is lost when no move is left.
// Domination only decides what is tried first, so a cycle in it cannot prove anything wrong.
import { interrupted } from '../../common/host';
import { LOSS, UNKNOWN, WIN } from '../knowledge/assess';
import { Board, BOARD_BYTES, cellCount, neighboursOf } from '../knowledge/board';
import { add, CellSet, copy, NO_CELL } from '../knowledge/cell-set';
import { fillIn, findNeededStones, liftProof, Trail, TRAIL_BYTES } from '../knowledge/fill-in';
import { givenBoard, mostContested } from '../knowledge/index';
import { beginScratch, reserve, reserveSets } from '../knowledge/scratch';
import { attachExpansion, expand } from './expansion';
import { addLemma, attachLemmas } from './lemmas';
import { Node, NODE_BYTES } from './node';
import { applyLemmas, attachRefutations, dropRefutedBranches, refute } from './refutations';
import { attachReport } from './report';
import { attachTable, recall, remember } from './table';

const MAX_PROOF_NUMBER: f32 = 1e30;
/** A move is searched until it looks this many times harder than the next best. */
const PATIENCE: f32 = 1.25;
// Only the first few moves count: a base, and a share of the rest. Others follow as those fall.
const FOCUS_BASE: i32 = 4;
const FOCUS_DIVISOR: i32 = 4;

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

  @inline get ply(): i32 {
    return <i32>((changetype<usize>(this) - changetype<usize>(root)) / FRAME_BYTES);
  }
}

let root = changetype<Frame>(0);
let lifted: CellSet = 0;
let nodes: i32 = 0;
let nodeLimit: i32 = 0;
let deepestPly: i32 = 0;
let plyLimit: i32 = 0;
let unwinding = false;

// What `updateNumbers` found: the branch to search, its handicap, and the next best's cost.
let bestBranch: i32 = 0;
let bestHandicap: f32 = 1;
let secondCost: f32 = 0;

/** Lays out the stack and an empty table, in 2 MB or more. Call it after `attachKnowledge`. */
export function attachSolver(address: usize, bytes: usize): void {
  beginScratch(address, bytes);
  deepestPly = 0;
  plyLimit = i32.MAX_VALUE;
  lifted = reserveSets();
  root = changetype<Frame>(reserve(FRAME_BYTES * (cellCount + 1)));
  attachExpansion();
  attachRefutations();
  attachReport();
  attachLemmas();
  attachTable();
}

/** To win takes one move, the cheapest after its handicap; to lose takes all of them. */
function updateNumbers(node: Node): void {
  const focus = min(node.branchCount, FOCUS_BASE + node.branchCount / FOCUS_DIVISOR);
  node.proof = f32.MAX_VALUE;
  node.disproof = 0;
  secondCost = MAX_PROOF_NUMBER;
  for (let index = 0; index < focus; index++) {
    const branch = node.branchAt(index);
    const handicap = branch.handicap / node.branchAt(0).handicap;
    const cost = min(branch.proof * handicap, MAX_PROOF_NUMBER);
    secondCost = min(secondCost, max(cost, node.proof));
    if (cost < node.proof) {
      node.proof = cost;
      bestBranch = index;
      bestHandicap = handicap;
    }
    node.disproof += branch.disproof;
  }
}

/** Solves the node or, unless time is up, leaves it a branch. Returns whether it was expanded. */
function bringUpToDate(frame: Frame): bool {
  const node = frame.node;
  if (node.verdict == UNKNOWN) applyLemmas(node, frame.board);
  if (node.verdict == UNKNOWN) dropRefutedBranches(node, frame.board);
  if (node.verdict != UNKNOWN || node.branchCount > 0 || unwinding) return false;

  expand(node, frame.board);
  if (node.verdict == UNKNOWN) deepestPly = max(deepestPly, frame.ply);
  if (++nodes >= nodeLimit || deepestPly >= plyLimit || interrupted()) unwinding = true;
  return true;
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
    min(proofLimit, secondCost * PATIENCE) / bestHandicap,
  );
  node.work += <f32>(nodes - nodesBefore);

  if (child.node.verdict == UNKNOWN) {
    branch.proof = child.node.disproof;
    branch.disproof = child.node.proof;
  } else if (child.node.verdict == LOSS) {
    node.decide(WIN, branch.move, liftCarrier(child));
    addLemma(node.mover, findNeededStones(node.mover), node.carrier);
    add(node.carrier, node.move);
  } else {
    if (node.move == NO_CELL || child.node.work > node.moveWork) {
      node.move = branch.move;
      node.moveWork = child.node.work;
    }
    refute(node, frame.board, liftCarrier(child));
  }
}

/** Searches until the position is solved, a proof number reaches its limit, or time is up. */
function search(frame: Frame, mover: i32, proofLimit: f32, disproofLimit: f32): void {
  const node = frame.node;
  node.setUp(frame.board, mover);
  recall(node);
  // Every visit expands or solves something, so rounding in the limits cannot stall the search.
  let progressed = bringUpToDate(frame);
  while (node.verdict == UNKNOWN && node.branchCount > 0) {
    updateNumbers(node);
    const overLimit = node.proof >= proofLimit || node.disproof >= disproofLimit;
    if (unwinding || (progressed && overLimit)) break;
    searchBestBranch(frame, proofLimit, disproofLimit);
    bringUpToDate(frame);
    progressed = true;
  }
  remember(node);
}

/**
 * Returns UNKNOWN, WIN or LOSS for the side to move, after at most `maxNodes` expansions. It polls
 * `interrupted()` after each. A further call goes on from what the table holds.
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

/** The positions that the last call expanded. */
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
