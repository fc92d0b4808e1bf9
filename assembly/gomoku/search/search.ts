// Principal-variation search.
import { Threat } from '../board/crossings';
import { NO_CELL } from '../board/rules';
import { winByFours } from './fours';
import { cellOf, meritOf } from './move-list';
import { addDefences, addIdle, addPromising, learn } from './moves';
import { LIKELY, WIN, forcedMove, isDecided, isThreatened, verdictOf, winIn } from './scores';
import { Searcher } from './searcher';
import {
  DEFENCE_COST,
  DELAY_COST,
  LEAST_PASS_DEPTH,
  PLY,
  UNGUIDED_DEPTH,
  futilityMargin,
  historyBonus,
  isTooLate,
  passReduction,
  razorMargin,
  reduction,
} from './selectivity';
import { LOWER_BOUND, UPPER_BOUND, boundIn, depthIn, moveIn, proofIn, scoreIn } from './table';

/** Stands for "no verdict yet". */
const OPEN = WIN + 1;

/** The score of a move, for its maker. */
export function searchAfter(searcher: Searcher, cell: i32, depth: i32, alpha: i32, beta: i32): i32 {
  searcher.board.play(cell);
  const score = -search(searcher, depth, -beta, -alpha);
  searcher.board.undo();
  return score;
}

/**
 * The score of the position if it lies between `alpha` and `beta`, else a bound on it.
 * The window holds no decided score: the first win ends a search, and no loss does.
 *
 * Pruning yields only estimates, and a position is lost only when every empty cell is shown to
 * lose. So a decided score is a proof, though a faster win may exist.
 */
export function search(searcher: Searcher, depth: i32, alpha: i32, beta: i32): i32 {
  if (!searcher.countNode()) return 0;
  const board = searcher.board;

  // 1. The threats on the board. Stopping a four costs no depth.
  const verdict = verdictOf(board);
  if (verdict || board.isFull) return verdict;
  const forced = forcedMove(board);
  if (forced != NO_CELL) return searchAfter(searcher, forced, depth, alpha, beta);

  // 2. The horizon.
  if (depth <= 0) {
    const estimate = searcher.estimate();
    return estimate >= beta ? estimate : winByFours(searcher) || estimate;
  }

  // 3. The table. Any proof will do, however long its way.
  const principal = beta - alpha > 1;
  const record = searcher.table.recall(board.hash);
  const known = scoreIn(record);
  if (proofIn(record)) return known;
  const settles = boundIn(record) & select(LOWER_BOUND, UPPER_BOUND, known >= beta);
  if (!principal && settles && depthIn(record) >= depth) return known;

  // 4. Forward pruning.
  const estimate = searcher.estimate();
  if (!record && estimate < beta) {
    const win = winByFours(searcher);
    if (win) return win;
  }
  if (!principal && abs(beta) < LIKELY) {
    const bound = prune(searcher, depth, beta, estimate);
    if (bound != OPEN) return bound;
  }

  const first = moveIn(record);
  if (first == NO_CELL && depth >= UNGUIDED_DEPTH) depth -= PLY;
  return searchMoves(searcher, first, depth, alpha, beta);
}

/** A bound, if the mover seems far enough ahead or behind; else `OPEN`. @inline */
function prune(searcher: Searcher, depth: i32, beta: i32, estimate: i32): i32 {
  const board = searcher.board;
  if (estimate + razorMargin(depth) < beta) return estimate;
  if (estimate < beta || isThreatened(board)) return OPEN;
  if (estimate - futilityMargin(depth) >= beta) return (estimate + beta) >> 1;
  if (depth < LEAST_PASS_DEPTH || board.turn.last == NO_CELL) return OPEN;
  board.pass();
  const score = -search(searcher, depth - passReduction(depth), -beta, 1 - beta);
  board.retreat();
  return score >= beta ? beta : OPEN;
}

/** 5. The moves: `first` and then the best by merit. Only one gets the full window at once. */
function searchMoves(searcher: Searcher, first: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const board = searcher.board;
  const principal = beta - alpha > 1;
  const threatened = isThreatened(board);
  const list = searcher.newList();
  let hasListed = false;
  let hasListedAll = threatened;
  let topMerit = i32.MIN_VALUE;
  // The moves that are no defence lose to a double four.
  let best = threatened ? -winIn(board, 4) : -WIN;
  let bestCell = first;
  let bound = UPPER_BOUND;

  for (let tried = 0; ; tried++) {
    let cell = first;
    let doubt = 0;
    if (tried > 0 || first == NO_CELL) {
      if (!hasListed && threatened) addDefences(searcher, list);
      else if (!hasListed) addPromising(searcher, list);
      hasListed = true;
      if (!list.length && !hasListedAll) {
        // The idle cells are tried only for want of others, or to complete a proof.
        if (tried > 0 && max(alpha, best) >= -LIKELY) {
          best = max(best, -LIKELY);
          break;
        }
        addIdle(searcher, list);
        hasListedAll = true;
      }
      if (!list.length) break;
      const move = list.takeBest();
      cell = cellOf(move);
      topMerit = max(topMerit, meritOf(move));
      doubt = topMerit - meritOf(move);
      if (cell == first) continue;
      if (best > -LIKELY && isTooLate(depth, tried, doubt)) break;
    }

    const isFour = (board.threatsAt(cell, board.mover) & Threat.FOUR) != 0;
    const delays = threatened && isFour && tried > 0 && best <= -LIKELY;
    const next = depth - (delays ? DELAY_COST : threatened && !isFour ? DEFENCE_COST : PLY);
    board.play(cell);
    let score = alpha + 1;
    if (tried > 0) {
      const reduced = delays ? 0 : reduction(depth, tried, doubt, principal);
      score = -search(searcher, next - reduced, -alpha - 1, -alpha);
      if (score > alpha && reduced && next > 0) score = -search(searcher, next, -alpha - 1, -alpha);
    }
    if (tried == 0 || (score > alpha && score < beta)) {
      score = -search(searcher, next, -beta, -alpha);
    }
    board.undo();
    if (searcher.stopped) return 0;

    if (score > alpha || (score >= best && isDecided(score))) bestCell = cell;
    best = max(best, score);
    if (score >= beta) {
      learn(searcher, cell, historyBonus(depth));
      searcher.killers[board.height] = u16(cell);
      bound = LOWER_BOUND;
      break;
    }
    if (score > alpha) {
      alpha = score;
      bound = LOWER_BOUND | UPPER_BOUND;
    } else learn(searcher, cell, -historyBonus(depth) >> 3);
  }

  searcher.table.remember(board.hash, depth, best, bound, bestCell);
  return best;
}
