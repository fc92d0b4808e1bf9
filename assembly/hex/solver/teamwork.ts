// Several threads in one proof-number search, after Pawlewicz and Hayward's SPDFPN.
//
// A thread walks from the root to a position that has had little work, claims it, and searches it
// for a short while. A walk that meets another thread's claim supposes that the favourite there has
// won, and goes where the search would then go. These virtual proof numbers stay in the walker's
// own frames: the table holds only what is true.
import { mustStop, pause } from '../../common/threads';
import { UNKNOWN } from '../knowledge/assess';
import { MAX_THREADS } from './findings';
import { Frame } from './frame';
import { MAX_BRANCHES, Node } from './node';
import { Solver } from './search';
import { hashOf } from './table';

/**
 * A position with less work than this is a job, and a job is given no more than this. The checked
 * build has the smallest jobs, so that the tests' small positions are shared too.
 */
const JOB_NODES: i32 = ASC_NO_ASSERT ? 300 : 1;
/** A walk makes no progress, so rounding in the limits could otherwise hold it in one node. */
const MAX_TRIES: i32 = 2 * MAX_BRANCHES;

/** Gives the node the proof numbers of a win or a loss. */
function suppose(node: Node, wins: bool): void {
  node.proof = wins ? 0 : Infinity;
  node.disproof = wins ? Infinity : 0;
}

/** Whether no other thread has the position. If so and it is `wanted`, this one now has. */
function claim(solver: Solver, thread: i32, node: Node, wanted: bool): bool {
  const findings = solver.findings;
  const hash = hashOf(node) | 1;
  if (!findings.lock.acquireToFinish()) return false;
  let free = true;
  for (let other = 0; other < MAX_THREADS && free; other++) free = findings.claims[other] != hash;
  if (free && wanted) findings.claims[thread] = hash;
  findings.lock.release();
  return free;
}

/** Does a job at or below the frame. If it finds none, the node has virtual numbers. */
function visit(solver: Solver, thread: i32, frame: Frame, parent: Node | null): bool {
  const node = frame.node;
  const isJob = !solver.prune(frame) || node.work < <f32>JOB_NODES;
  if (node.verdict == UNKNOWN && !claim(solver, thread, node, isJob)) {
    suppose(node, !parent || node.work == 0 || node.ease() > parent.ease());
    return false;
  }
  if (!isJob) return visitBranches(solver, thread, frame);
  solver.nodeLimit = solver.nodes + JOB_NODES;
  solver.search(frame);
  solver.findings.claims[thread] = 0;
  return true;
}

function visitBranches(solver: Solver, thread: i32, frame: Frame): bool {
  const node = frame.node;
  for (let tries = 0; node.branchCount > 0; tries++) {
    frame.updateNumbers();
    if (tries == MAX_TRIES || (tries > 0 && frame.isOverLimit())) return false;
    // Every walk starts afresh, and would otherwise waver between moves that look alike.
    if (tries == 0) frame.keepTo(solver.frames.at(frame.ply + 1).lastMove);
    const nodesBefore = solver.nodes;
    const child = solver.descend(frame);
    if (visit(solver, thread, child, node)) {
      // Other threads may have changed the node meanwhile, and this copy may be virtual.
      solver.recall(frame, node.mover);
      if (node.verdict == UNKNOWN) solver.absorb(frame, child, solver.nodes - nodesBefore);
      if (solver.prune(frame)) frame.updateNumbers();
      solver.remember(frame);
      return true;
    }
    if (child.node.disproof == 0) break;
    if (child.node.proof == 0) node.dropBranch(frame.bestBranch);
    else node.rate(child.lastMove, child.node.disproof, child.node.proof);
  }
  suppose(node, node.branchCount > 0);
  return false;
}

/** One thread's share of a search of the given position, until it is solved or a limit is met. */
export function workInTeam(solver: Solver, thread: i32, mover: i32): void {
  const findings = solver.findings;
  const root = solver.root;
  solver.begin(mover);
  while (!solver.stopped) {
    if (!visit(solver, thread, root, null)) {
      pause();
      solver.stopped = findings.isAtLimit() || mustStop();
    }
    // The others stop at their next node.
    if (root.node.verdict != UNKNOWN) findings.nodeLimit = 0;
    solver.stopped = solver.stopped || findings.isAtLimit();
    solver.recall(root, mover);
  }
}
