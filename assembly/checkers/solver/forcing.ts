// The search for a proof whose every line ends: in the tables, at the end of the game, or at an
// answer. The prover is the attacker if the goal is `WON`, and the defender if it is `HELD`.
//
// It is a depth-first proof-number search. A position's cost guesses the size of its proof: that
// of the cheapest move for the prover, and the sum of all moves for the opponent. Costs only guide
// the search. An answer follows from the answers of the moves alone, so cycles cannot falsify it;
// they only raise the costs along them until another way is cheaper.
import { resetSums } from '../evaluation/sums';
import { MOVE_SIZE, Move, generateMoves, moveAt } from '../moves';
import { countNode, stopped } from '../search/budget';
import { Frame } from '../search/frame';
import { MAX_PLY } from '../search/scores';
import { WON_SCORE, assess } from './assess';
import { Answer, NO_NODE, Node, addNode, findNode, hasRoom } from './graph';

// Only an answer has one of these two costs.
const PROVED: f32 = 0;
const REFUTED = f32.POSITIVE_INFINITY;
/** So that no sum of costs overflows. */
const MOST_COST: f32 = 1e35;
/** The frames after it are for captures. */
const LAST_PLY = MAX_PLY - 24;

// The evaluation moves a new position's cost by up to `RANGE_BITS` doublings either way: by half
// of them at `HALF_RANGE_SCORE` points from par. Trusting it more makes long wins harder to prove.
const RANGE_BITS: f32 = 5;
const HALF_RANGE_SCORE: f32 = 40;
const WINNING_PAR: f32 = 15;
const HOLDING_PAR: f32 = 0;
const PAR_BITS: f32 = -20;
const OPPONENT_TO_MOVE_BITS: f32 = 1.5;
const COST_OF_A_MOVE: f32 = 1.02;
/** The prover keeps to a move until it costs this many times the next best. */
const PATIENCE: f32 = 1.6;
/** The opponent's lesser moves count for less, since their proofs share most positions. */
const WEIGHT_OF_OTHERS: f32 = 0.7;
const LEAST_STEP: f32 = 1.01;
const ROOT_STEP: f32 = 4;

let attacker = 0;
let goal = Answer.WON;
/** The longest line so far. */
export let deepestPly = 0;

export function attachForcing(): void {
  deepestPly = 0;
}

/** @inline */
function proverMoves(frame: Frame): bool {
  return (frame.side == attacker) == (goal == Answer.WON);
}

/** Exact at whole numbers, and straight between them. @inline */
function powerOfTwo(exponent: f32): f32 {
  return reinterpret<f32>(i32((exponent + 127) * f32(1 << 23)));
}

function costOfScore(frame: Frame, score: i32): f32 {
  const own = goal == Answer.WON ? score : -score;
  if (abs(own) == WON_SCORE) return own > 0 ? PROVED : REFUTED;
  const lead = f32(own) - (goal == Answer.WON ? WINNING_PAR : HOLDING_PAR);
  const bits = PAR_BITS - (RANGE_BITS * lead) / (abs(lead) + HALF_RANGE_SCORE);
  return powerOfTwo(proverMoves(frame) ? bits : bits + OPPONENT_TO_MOVE_BITS);
}

function costOfNode(frame: Frame, node: Node): f32 {
  if (node.answer != Answer.OPEN) return node.answer == goal ? PROVED : REFUTED;
  const cost = goal == Answer.WON ? node.winCost : node.holdCost;
  return cost > 0 ? cost : costOfScore(frame, node.danger);
}

/** @inline */
function costOf(move: Move): f32 {
  return reinterpret<f32>(move.rank);
}

/** @inline */
function setCost(move: Move, cost: f32): void {
  move.rank = reinterpret<i32>(cost);
}

/** Lists the moves with their costs, up to one that decides. Returns the end of the list. */
function listMoves(frame: Frame, limit: f32): usize {
  const end = generateMoves(frame.moves, frame.mover, frame.other, frame.kings, frame.side);
  const decisive = proverMoves(frame) ? PROVED : REFUTED;
  resetSums(frame);
  for (let at = frame.moves; at < end; at += MOVE_SIZE) {
    const next = frame.play(moveAt(at));
    const child = findNode(next, attacker);
    let cost: f32;
    if (child == NO_NODE) cost = costOfScore(next, assess(next, attacker));
    else {
      countNode();
      cost = costOfNode(next, child);
      if (child.onLine) cost = max(cost, 2 * limit);
    }
    setCost(moveAt(at), cost);
    if (cost == decisive) return at + MOVE_SIZE;
  }
  return end;
}

/** The rank of a position that its listed moves show to be won. */
function rankOf(frame: Frame, end: usize): i32 {
  const attacks = frame.side == attacker;
  const won = goal == Answer.WON ? PROVED : REFUTED;
  let rank = attacks ? i32.MAX_VALUE : 0;
  for (let at = frame.moves; at < end; at += MOVE_SIZE) {
    if (costOf(moveAt(at)) != won) continue;
    const child = findNode(frame.play(moveAt(at)), attacker);
    const own = child != NO_NODE && child.answer == Answer.WON ? child.rank : 0;
    rank = attacks ? min(rank, own) : max(rank, own);
  }
  return rank + 1;
}

function record(frame: Frame, end: usize, node: Node, cost: f32): void {
  if (cost == PROVED || cost == REFUTED) {
    if ((cost == PROVED) == (goal == Answer.WON)) node.win(rankOf(frame, end));
    else node.hold();
  } else if (goal == Answer.WON) node.winCost = cost;
  else node.holdCost = cost;
}

/** Searches an open position until it is answered, or its cost reaches `limit`. */
function pursue(frame: Frame, node: Node, limit: f32): void {
  deepestPly = max(deepestPly, frame.ply + 1);
  node.onLine = true;
  const end = listMoves(frame, limit);
  const proving = proverMoves(frame);
  let cost = PROVED;
  while (true) {
    // The prover tries the cheapest move, and the opponent the dearest.
    let chosen = moveAt(frame.moves);
    let first = proving ? REFUTED : PROVED;
    let others = first;
    for (let at = frame.moves; at < end; at += MOVE_SIZE) {
      const own = costOf(moveAt(at));
      const leads = proving ? own < first : own > first;
      const passed = leads ? first : own;
      others = proving ? min(others, passed) : others + passed;
      if (!leads) continue;
      first = own;
      chosen = moveAt(at);
    }
    cost = proving ? first * COST_OF_A_MOVE : first + others * WEIGHT_OF_OTHERS;
    if (cost == PROVED || cost == REFUTED) break;
    cost = min(frame.ply < LAST_PLY ? cost : max(cost, 2 * limit), MOST_COST);
    if (cost >= limit || stopped || !hasRoom()) break;

    const next = frame.play(chosen);
    let child = findNode(next, attacker);
    if (child == NO_NODE) child = addNode(next, attacker, assess(next, attacker));
    const share = proving
      ? min(limit / COST_OF_A_MOVE, others * PATIENCE)
      : limit - others * WEIGHT_OF_OTHERS;
    if (child.answer == Answer.OPEN) {
      pursue(next, child, min(max(share, first * LEAST_STEP), MOST_COST));
    }
    setCost(chosen, costOfNode(next, child));
  }
  node.onLine = false;
  record(frame, end, node, cost);
}

/** Works towards the answer `wanted`, until the root has either answer or the search must stop. */
export function force(frame: Frame, root: Node, wanted: Answer): void {
  attacker = root.attacker;
  goal = wanted;
  while (root.answer == Answer.OPEN && !stopped && hasRoom()) {
    countNode();
    pursue(frame, root, min(ROOT_STEP * costOfNode(frame, root), MOST_COST));
  }
}
