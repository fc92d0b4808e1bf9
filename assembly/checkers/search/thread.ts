// One thread's search as the binding sees it. The binding deepens, and orders the root's moves.
import { Span } from '../../common/arena';
import { material } from '../evaluation/features';
import { attachNetwork } from '../evaluation/network';
import { resetSums } from '../evaluation/sums';
import { allow, attachBudget, publishNodes, stopped } from './budget';
import { Frame } from './frame';
import { attachHistory } from './ordering';
import { attachRulings } from './rulings';
import { MAX_DEPTH, MAX_PLY, QUIET_PLIES_TO_DRAW, WIN, isDecided } from './scores';
import { attachSearch, search } from './search';
import { attachTable } from './transpositions';
import { Workspace } from './workspace';

const ASPIRATION_MARGIN = 5;
const NO_LIMIT: f64 = 2 ** 53;

export function setRoot(
  workspace: Workspace,
  mover: u32,
  other: u32,
  kings: u32,
  side: i32,
  quiet: i32,
): void {
  const root = workspace.root;
  root.mover = mover;
  root.other = other;
  root.kings = kings;
  root.side = side;
  root.quiet = quiet;
  root.compensation = 0;
}

/** Makes a return to this position, `plies` before the root, a draw; empty sets match nothing. */
export function setEarlier(workspace: Workspace, plies: i32, mover: u32, other: u32): void {
  assert(plies > 0 && plies <= QUIET_PLIES_TO_DRAW, 'history out of bounds');
  const frame = workspace.root.before(plies);
  frame.mover = mover;
  frame.other = other;
}

export function forgetOrdering(workspace: Workspace): void {
  workspace.history.clear();
  for (let ply = 0; ply <= MAX_PLY; ply++) workspace.root.before(-ply).killer = 0;
}

/** Readies this thread to search the root of `workspace`. */
export function attach(
  workspace: Workspace,
  weights: usize,
  table: usize,
  tableBits: i32,
  generation: i32,
  tablePieces: i32,
  historyLength: i32,
): void {
  attachBudget(changetype<usize>(workspace) + offsetof<Workspace>('tally'));
  attachHistory(workspace.history);
  attachNetwork(weights, workspace.networkScratch);
  attachTable(table, tableBits, generation);
  attachSearch(tablePieces, historyLength);
  attachRulings(workspace.root, historyLength, tableBits);
  resetSums(workspace.root);
}

/** The root's score for the move that leads to the given position, or NaN if it had to stop. */
export function searchMove(
  workspace: Workspace,
  mover: u32,
  other: u32,
  kings: u32,
  quiet: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  nodeLimit: f64,
): f64 {
  allow(nodeLimit);
  // The root may have a capture due, and no estimate: what other moves have reached stands in.
  const root = workspace.root;
  root.compensation = isDecided(alpha) ? 0 : alpha - material(root.mover, root.other, root.kings);
  const next = root.descend(mover, other, kings, quiet);
  const score = -search(next, depth, -beta, -alpha);
  publishNodes();
  return stopped ? NaN : score;
}

/** The occupied squares after each reply in the line of the last `searchMove`; 0 past its end. */
export function replyAt(workspace: Workspace, index: i32): u32 {
  const next = workspace.root.next;
  return index < next.lineLength ? load<u32>(next.lineAt(index)) : 0;
}

/** Searches the root ever deeper, until an iteration ends past `enoughNodes`. Returns its score. */
export function deepen(root: Frame, firstDepth: i32, enoughNodes: f64): i32 {
  allow(NO_LIMIT);
  let score = search(root, firstDepth, -WIN, WIN);
  for (let depth = firstDepth + 1; depth <= MAX_DEPTH; depth++) {
    if (publishNodes() >= enoughNodes) break;
    for (let margin = ASPIRATION_MARGIN; !stopped; margin *= 3) {
      const alpha = isDecided(score) ? -WIN : max(score - margin, -WIN);
      const beta = isDecided(score) ? WIN : min(score + margin, WIN);
      score = search(root, depth, alpha, beta);
      if (score > alpha && score < beta) break;
    }
  }
  return score;
}

/** A helper searches the same root until it is halted, and so fills the shared table. */
export function help(
  thread: i32,
  workspaces: Span<Workspace>,
  weights: usize,
  table: usize,
  tableBits: i32,
  generation: i32,
  tablePieces: i32,
  historyLength: i32,
): void {
  const workspace = workspaces[thread];
  attach(workspace, weights, table, tableBits, generation, tablePieces, historyLength);
  // Threads that start at different depths drift apart, and do less of the same work.
  deepen(workspace.root, 1 + (thread & 3), NO_LIMIT);
  publishNodes();
}
