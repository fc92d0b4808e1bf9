// Which move to try next. A step is ranked by how it has fared so far in this search, both in
// general and with the same pieces around its destination.
import { Span } from '../../common/arena';
import { count } from '../board';
import { MOVE_SIZE, Move, moveAt } from '../moves';
import { Frame } from './frame';

const STEPS = 2 * 32 * 32;
const PATTERN_BITS = 15;
export const COUNTERS = STEPS + (1 << PATTERN_BITS);

/** Counters stay within ±2 ** this. */
const HISTORY_BITS = 13;
/** The four diagonal neighbours of bit 0, and the squares beyond them. */
const NEIGHBOURHOOD: u32 = 0xc2044086;
const KILLER_BONUS = 2048;
/** A rank ends in the move's place in the generated list, so that no two are equal. */
const INDEX_BITS = 7;
const INDEX_MASK = (1 << INDEX_BITS) - 1;

let history = changetype<Span<i16>>(0);

export function attachHistory(counters: Span<i16>): void {
  history = counters;
}

/** @inline */
function stepIndex(frame: Frame, move: Move): i32 {
  return (frame.side << 10) | (ctz(move.from) << 5) | ctz(move.to);
}

/** @inline */
function stepCounter(step: i32): usize {
  return history.addressOf(step);
}

/** @inline */
function patternCounter(frame: Frame, step: i32): usize {
  // A rotation takes only the low five bits of `step`, which are the destination.
  const own = rotr<u32>(frame.mover, step) & NEIGHBOURHOOD;
  const enemy = rotr<u32>(frame.other, step) & NEIGHBOURHOOD;
  const hash = (own + (enemy >> 3) + (enemy << 3) + u32(step) * 0x85ebca6b) * 0x9e3779b1;
  return history.addressOf(STEPS + (hash >> (32 - PATTERN_BITS)));
}

/** @inline */
function merit(frame: Frame, move: Move): i32 {
  if (move.captured) return 4 * count(move.captured) + count(move.captured & frame.kings);
  const step = stepIndex(frame, move);
  const killer = select(KILLER_BONUS, 0, (move.from | move.to) == frame.killer);
  return killer + load<i16>(stepCounter(step)) + 2 * load<i16>(patternCounter(frame, step));
}

/** @inline */
function swap(first: usize, second: usize): void {
  const held = v128.load(first);
  v128.store(first, v128.load(second));
  v128.store(second, held);
}

/** Puts the table's move first, without ranking the others: often it is the only one tried. @inline */
export function promote(list: usize, index: i32): void {
  swap(list, list + usize(index) * MOVE_SIZE);
  moveAt(list).rank = INDEX_MASK - index;
}

/** Ranks the moves from `from` on. `promoted` is the index that the list's first move went to. @inline */
export function rankMoves(frame: Frame, from: usize, end: usize, promoted: i32): void {
  let index = i32((from - frame.moves) / MOVE_SIZE);
  for (let at = from; at < end; at += MOVE_SIZE, index++) {
    const move = moveAt(at);
    move.rank =
      (merit(frame, move) << INDEX_BITS) | (INDEX_MASK - select(0, index, index == promoted));
  }
}

/** Brings the best ranked of the moves from `from` on to `from`. @inline */
export function pickBest(from: usize, end: usize): void {
  let best = from;
  let bestRank = moveAt(from).rank;
  for (let at = from + MOVE_SIZE; at < end; at += MOVE_SIZE) {
    const rank = moveAt(at).rank;
    best = select(at, best, rank > bestRank);
    bestRank = max(rank, bestRank);
  }
  swap(from, best);
}

/** The move's place in the list as it was generated. @inline */
export function indexOf(move: Move): i32 {
  return INDEX_MASK - (move.rank & INDEX_MASK);
}

/** @inline */
export function meritOf(move: Move): i32 {
  return move.rank >> INDEX_BITS;
}

/** Moves a counter toward its limit, the more slowly the nearer it is. @inline */
function nudge(counter: usize, change: i32): void {
  const value = i32(load<i16>(counter));
  store<i16>(counter, value + change - ((value * abs(change)) >> HISTORY_BITS));
}

/** Rewards the step at `best`, and marks down all before it, even those that were passed over. */
export function learn(frame: Frame, best: usize, depth: i32): void {
  const bonus = min(500 + 250 * depth, 3000);
  frame.killer = moveAt(best).from | moveAt(best).to;
  for (let at = frame.moves; at <= best; at += MOVE_SIZE) {
    const step = stepIndex(frame, moveAt(at));
    const change = select(bonus, -bonus, at == best);
    nudge(stepCounter(step), change >> 2);
    nudge(patternCounter(frame, step), change);
  }
}
