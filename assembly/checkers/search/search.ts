// Principal-variation search. src/games/checkers/engine/plain/search.ts is its twin, node for node.
import { count } from '../board';
import { MOVE_SIZE, generateCaptures, generateSteps, jumpers, moveAt, steppers } from '../moves';
import { DRAW, FAR, UNKNOWN, probe } from '../tables/probe';
import { exactPlies } from '../tables/slices';
import { countNode, stopped } from './budget';
import { appraise, estimate } from './estimates';
import { Frame } from './frame';
import { mayOutlastRule } from './long-wins';
import { indexOf, learn, meritOf, pickBest, promote, rankMoves } from './ordering';
import { DECIDED, EXHAUSTIVE, MAX_PLY, QUIET_PLIES_TO_DRAW, WIN, isDecided } from './scores';
import {
  hasTriedEnough,
  isFutile,
  isHopeless,
  reduction,
  shallowDepth,
  shallowMargin,
  singularMargin,
} from './selectivity';
import {
  LOWER_BOUND,
  NO_MOVE,
  UPPER_BOUND,
  bucketOf,
  depthIn,
  moveIn,
  recallScore,
  remember,
  scoreIn,
} from './transpositions';

/** Stands for "no verdict yet". */
const OPEN = WIN + 1;

// What becomes of the first move of a choice.
const AS_USUAL = 0;
const EXTENDED = 1;
const LEFT_OUT = 2;

let tablePieces = 0;
let historyLength = 0;

/** Endgame tables of up to `pieces` are probed, and `plies` frames before the root are filled. */
export function attachSearch(pieces: i32, plies: i32): void {
  tablePieces = pieces;
  historyLength = plies;
}

/** @inline */
function isDrawn(frame: Frame): bool {
  if (frame.quiet >= QUIET_PLIES_TO_DRAW) return true;
  const reach = min(frame.quiet, frame.ply + historyLength);
  for (let plies = 4; plies <= reach; plies += 2) {
    if (frame.before(plies).pieces == frame.pieces) return true;
  }
  return false;
}

/**
 * The tables know no draw rules. So the search goes on where a position of the game might come back,
 * and where a win may be too long for the plies that are left. The root asks rulings.ts first.
 */
function tableScore(frame: Frame, capturing: bool): i32 {
  // The search plays captures out itself, and so may come to an exact distance.
  const plies = capturing
    ? exactPlies(frame.mover, frame.other, frame.kings, frame.side)
    : probe(frame.mover, frame.other, frame.kings, frame.side);
  if (plies == DRAW) return 0;
  if (plies == UNKNOWN) return OPEN;
  const holds =
    frame.quiet == 0 && !mayOutlastRule(frame.mover, frame.other, frame.kings, frame.side, plies);
  const late = !holds && frame.quiet + plies > QUIET_PLIES_TO_DRAW;
  if (late || (historyLength > 0 && frame.quiet >= frame.ply)) return OPEN;
  return plies & 1 ? WIN - frame.ply - plies : frame.ply + plies - WIN;
}

/** A result without a distance is a bound: if the window asks, the search looks for a nearer end. */
function searchNearer(frame: Frame, depth: i32, alpha: i32, beta: i32, far: i32): i32 {
  if (depth <= 0 || frame.ply == MAX_PLY || (far > 0 ? far >= beta : far <= alpha)) return far;
  return far > 0
    ? max(far, searchChoice(frame, 0, depth, max(alpha, far), beta))
    : min(far, searchChoice(frame, 0, depth, alpha, min(beta, far)));
}

/** @inline */
function isThreatened(frame: Frame): bool {
  return jumpers(frame.other, frame.mover, frame.kings, frame.side ^ 1) != 0;
}

/**
 * The score of the frame's position if it lies between `alpha` and `beta`, else a bound on it.
 *
 * Pruning yields only estimates, and a loss needs every move to be tried. So a decided score
 * is a proof, under the draw rules, though a faster win may exist.
 *
 * At the depth `EXHAUSTIVE` nothing is pruned, reduced or drawn by rule:
 * the window must then hold only decided scores, which bound the plies, and distances are exact.
 */
export function search(frame: Frame, depth: i32, alpha: i32, beta: i32): i32 {
  frame.lineLength = 0;
  if (!countNode()) return 0;
  const mover = frame.mover;
  const other = frame.other;
  const kings = frame.kings;
  const side = frame.side;
  const ply = frame.ply;

  // 1. The rules.
  const origins = jumpers(mover, other, kings, side);
  if (!(origins | steppers(mover, other, kings, side))) return ply - WIN;
  if (frame.quiet >= 4 && depth != EXHAUSTIVE && isDrawn(frame)) return 0;

  // 2. No line from here can beat a win that is already shorter.
  if (alpha >= WIN - ply - 1) return alpha;
  if (beta <= ply + 2 - WIN) return beta;

  // 3. The endgame tables.
  if (count(mover | other) <= tablePieces && ply > 0) {
    const score = tableScore(frame, origins != 0);
    if (score && abs(score) <= WIN - FAR) return searchNearer(frame, depth, alpha, beta, score);
    if (score != OPEN) return score;
  }
  if (ply == MAX_PLY) return 0;

  // 4. Captures are played out even past the horizon, and a lone one costs no depth.
  if (origins) {
    const end = generateCaptures(frame.moves, origins, mover, other, kings, side);
    if (end != frame.moves + MOVE_SIZE) return searchChoice(frame, end, depth, alpha, beta);
    const score = -search(frame.play(moveAt(frame.moves)), depth, -beta, -alpha);
    if (beta - alpha > 1) frame.extendLine();
    return score;
  }

  // 5. The horizon.
  if (depth > 0) return searchChoice(frame, 0, depth, alpha, beta);
  return beta - alpha > 1 ? estimate(frame) : appraise(frame, 0, beta);
}

/** Whether a record settles a null-window search. @inline */
function settles(record: i32, score: i32, depth: i32, beta: i32): bool {
  if (!(record & select(LOWER_BOUND, UPPER_BOUND, score >= beta))) return false;
  if (depth == EXHAUSTIVE) return depthIn(record) == EXHAUSTIVE;
  return depthIn(record) >= depth || (score >= beta ? score > DECIDED : score < -DECIDED);
}

/** A lower bound of at least `beta` if the mover seems far enough ahead, else `OPEN`. @inline */
function prune(frame: Frame, depth: i32, beta: i32, lead: i32): i32 {
  if (isFutile(depth, lead, isThreatened(frame))) return beta + (lead >> 2);
  const shallow = shallowDepth(depth, lead);
  if (!shallow) return OPEN;
  const margin = shallowMargin(depth);
  const score = searchChoice(frame, 0, shallow, beta + margin - 1, beta + margin);
  if (score < beta + margin) return OPEN;
  return isDecided(score) ? score : score - margin;
}

/** Searches a choice among the captures that end at `end`, or, if that is 0, among the steps. */
function searchChoice(frame: Frame, end: usize, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth <= 0) return searchMoves(frame, end, depth, alpha, beta, 0, NO_MOVE, AS_USUAL);
  const principal = beta - alpha > 1;

  // 6. The transposition table.
  const bucket = bucketOf(frame);
  const record = recallScore(bucket, frame);
  const known = scoreIn(record, frame.ply);
  const first = moveIn(record);
  if (!principal && settles(record, known, depth, beta)) return known;

  // 7. Guesses: whether the steps need no search, a shallower one, or a deeper one of the first.
  let lead = 0;
  let treatment = AS_USUAL;
  if (!end && !isDecided(alpha)) {
    lead = (principal ? estimate(frame) : appraise(frame, depth, beta)) - alpha - 1;
    const bound = principal ? OPEN : prune(frame, depth, beta, lead);
    if (stopped) return 0;
    if (bound != OPEN) return bound;
    if (isSingular(frame, depth, record, lead + alpha + 1)) treatment = EXTENDED;
    if (stopped) return 0;
  }

  const best = searchMoves(frame, end, depth, alpha, beta, lead, first, treatment);
  if (stopped) return 0;
  const bounds = select(LOWER_BOUND, 0, best > alpha) | select(UPPER_BOUND, 0, best < beta);
  remember(bucket, frame, depth, best, bounds, best > alpha ? frame.bestIndex : first);
  return best;
}

/** Whether a search of half the depth finds the record's step far better than any other. @inline */
function isSingular(frame: Frame, depth: i32, record: i32, evaluation: i32): bool {
  const margin = singularMargin(depth, depthIn(record));
  const score = scoreIn(record, frame.ply);
  const first = moveIn(record);
  if (!margin || !(record & LOWER_BOUND) || first == NO_MOVE || isDecided(score)) return false;
  const beta = score - margin;
  const half = (depth - 1) >> 1;
  return searchMoves(frame, 0, half, beta - 1, beta, evaluation - beta, first, LEFT_OUT) < beta;
}

/**
 * Searches the first move with the full window, and the others only to show that they are worse.
 * It begins with the move of index `first`, if that is not `NO_MOVE`, and gives it the `treatment`.
 */
function searchMoves(
  frame: Frame,
  end: usize,
  depth: i32,
  alpha: i32,
  beta: i32,
  lead: i32,
  first: i32,
  treatment: i32,
): i32 {
  const capturing = end != 0;
  const principal = beta - alpha > 1;
  const selective = !capturing && depth != EXHAUSTIVE;
  const hopeless = !principal && isHopeless(depth, lead) && !isThreatened(frame);
  const nextDepth = depth - i32(depth > 0 && depth != EXHAUSTIVE);
  const list = frame.moves;
  if (!capturing) end = generateSteps(list, frame.mover, frame.other, frame.kings, frame.side);
  const promoted = select(-1, first, first == NO_MOVE);
  if (promoted >= 0) promote(list, promoted);
  const unranked = list + select(MOVE_SIZE, 0, promoted >= 0);

  let best = -WIN;
  let tried = i32(treatment == LEFT_OUT);
  for (let at = list + usize(tried) * MOVE_SIZE; at < end; at += MOVE_SIZE, tried++) {
    if (selective && !principal && hasTriedEnough(depth, tried) && best >= -DECIDED) break;
    if (at == unranked) rankMoves(frame, at, end, promoted);
    if (at >= unranked) pickBest(at, end);
    const move = moveAt(at);
    const next = frame.play(move);
    if (hopeless && !jumpers(next.mover, next.other, next.kings, next.side)) {
      best = max(best, beta + lead - (lead >> 3));
      continue;
    }

    let score: i32;
    if (tried == 0) score = -search(next, nextDepth + i32(treatment == EXTENDED), -beta, -alpha);
    else {
      const reduced = selective ? reduction(depth, tried, meritOf(move), lead, principal) : 0;
      score = -search(next, nextDepth - reduced, -alpha - 1, -alpha);
      if (score > alpha && reduced && !stopped) {
        score = -search(next, nextDepth, -alpha - 1, -alpha);
      }
      if (score > alpha && score < beta && !stopped)
        score = -search(next, nextDepth, -beta, -alpha);
    }
    if (stopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    frame.bestIndex = indexOf(move);
    if (principal) frame.extendLine();
    if (score >= beta) {
      if (!capturing) learn(frame, at, depth);
      break;
    }
    alpha = score;
  }
  return best;
}
