// Expands a node: what the knowledge says of it and, if that is not enough, its best moves.
import { addressOf } from '../../common/memory';
import { assessChances, assessThreats, candidates, mustplay, proof } from '../knowledge/assess';
import { UNKNOWN, WIN, winningMove } from '../knowledge/assess';
import { Board, cellCount, rotated } from '../knowledge/board';
import { CellSet, copy, first, isEmpty, next, remove, sizeOf, unite } from '../knowledge/cell-set';
import { reserve } from '../knowledge/scratch';
import { attachFeatures, describeChances, describeThreats } from './features';
import { logOddsOf } from './guide';
import { MAX_BRANCHES, Node } from './node';

/**
 * The mover's connections were looked for one ply earlier, and have only been cut since. They
 * rarely hold a surprise, so small carriers, enough to order the moves, will do.
 */
const MOVER_CARRIER_SIZE: i32 = 7;

// A move's first proof numbers are products of powers: of the guide's odds on a win, of the
// number of empty cells and, for a disproof, of the number of candidates.
const ODDS_POWER: f32 = 0.7;
const SIZE_POWER: f32 = 3;
const BREADTH_POWER: f32 = 1.5;
/** A move's handicap is this power of how many times worse its odds are than the best one's. */
const HANDICAP_POWER: f32 = 0.5;

let logOdds: usize = 0;

export function attachExpansion(): void {
  attachFeatures();
  logOdds = reserve(4 * cellCount);
}

/** Returns the verdict; if that is UNKNOWN, the candidates have their features. */
export function assessAndDescribe(board: Board, mover: i32, moves: CellSet): i32 {
  let verdict = assessThreats(board, mover, moves);
  if (verdict != UNKNOWN) return verdict;
  describeThreats(board, mover);
  verdict = assessChances(board, mover, MOVER_CARRIER_SIZE);
  if (verdict == UNKNOWN) describeChances(board, mover);
  return verdict;
}

/** @inline */
function logOddsAt(move: i32): f32 {
  return load<f32>(addressOf<f32>(logOdds, move, cellCount));
}

function bestCandidate(): i32 {
  let best = first(candidates);
  for (let move = best; move >= 0; move = next(candidates, move)) {
    if (logOddsAt(move) > logOddsAt(best)) best = move;
  }
  return best;
}

function listBranches(node: Node, board: Board): void {
  let winOdds: f32 = 0;
  for (let move = first(candidates); move >= 0; move = next(candidates, move)) {
    store<f32>(addressOf<f32>(logOdds, move, cellCount), logOddsOf(move));
    winOdds += Mathf.exp(logOddsAt(move));
  }
  const size = Mathf.pow(<f32>sizeOf(board.empty), SIZE_POWER);
  const ease = Mathf.pow(winOdds, ODDS_POWER);
  const breadth = Mathf.pow(<f32>sizeOf(candidates), BREADTH_POWER);
  const bestLogOdds = logOddsAt(bestCandidate());
  const symmetric = board.isSymmetric();
  while (node.branchCount < MAX_BRANCHES && !isEmpty(candidates)) {
    const branch = node.branchAt(node.branchCount++);
    branch.move = bestCandidate();
    branch.handicap = Mathf.exp(HANDICAP_POWER * (bestLogOdds - logOddsAt(branch.move)));
    branch.proof = size / ease;
    branch.disproof = size * ease * breadth;
    remove(candidates, branch.move);
    if (symmetric) remove(candidates, rotated(branch.move));
  }
}

/** For a node that is unsolved and has no branches: a new one, or one whose last were refuted. */
export function expand(node: Node, board: Board): void {
  node.verdict = assessAndDescribe(board, node.mover, node.open);
  node.work++;
  if (node.verdict == WIN) {
    node.decide(WIN, winningMove, proof);
    return;
  }
  unite(node.carrier, node.carrier, proof);
  if (node.verdict != UNKNOWN) return;
  copy(node.open, mustplay);
  listBranches(node, board);
}
