// Counts move sequences. The last ply, where nearly all the work is, is counted and not played:
// positions wait in a queue, and are then counted four at a time, one in each SIMD lane.
import { addressOf } from '../common/memory';
import { HAS_DOWN_LEFT, HAS_DOWN_RIGHT, HAS_UP_LEFT, HAS_UP_RIGHT } from './board';
import { MAX_MOVES, MOVE_SIZE, generateMoves, moveAt } from './moves';

/** The binding splits a deeper count, so that it can be stopped between the parts. */
const MOST_PLIES = 5;
const LANES = 4;
const BATCH = 256;
const QUEUE_LENGTH = BATCH + MAX_MOVES + LANES;
/** The queue is three arrays: movers, others and kings. */
const OTHERS: usize = QUEUE_LENGTH * sizeof<u32>();
const KINGS: usize = 2 * OTHERS;

const queue = memory.data(3 * QUEUE_LENGTH * sizeof<u32>(), 16);
const lists = memory.data((MOST_PLIES + 1) * MAX_MOVES * i32(MOVE_SIZE), 16);
/** A byte for each four positions, with a bit for each that must be counted by itself. */
const hardLanes = memory.data(QUEUE_LENGTH / LANES + 8, 8);
let queued = 0;
let total: u64 = 0;

/** @inline */
function enqueue(index: i32, mover: u32, other: u32, kings: u32): void {
  const at = addressOf<u32>(queue, index, QUEUE_LENGTH);
  store<u32>(at, mover);
  store<u32>(at, other, OTHERS);
  store<u32>(at, kings, KINGS);
}

/** @inline */
function rotate(sets: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(sets, bits), i32x4.shr_u(sets, 32 - bits));
}

/** Of the squares in `allowed`, those whose neighbour at this rotation is in `targets`. @inline */
function leadingTo(targets: v128, rotation: i32, allowed: v128): v128 {
  return v128.and(rotate(targets, 32 - rotation), allowed);
}

/** All ones in each lane that is empty. @inline */
function isEmpty(sets: v128): v128 {
  return i32x4.eq(sets, i32x4.splat(0));
}

function countHardLanes(end: usize, side: i32): void {
  for (let word = hardLanes; word < end; word += 8) {
    for (let bits = load<u64>(word); bits; bits &= bits - 1) {
      const bit = usize(ctz(bits));
      const at = queue + ((word - hardLanes + bit / 8) * LANES + (bit % 8)) * sizeof<u32>();
      const mover = load<u32>(at);
      const last = generateMoves(lists, mover, load<u32>(at, OTHERS), load<u32>(at, KINGS), side);
      total += (last - lists) / MOVE_SIZE;
    }
  }
}

/** Counts the moves of every position in the queue. `side` is to move in all of them. */
function countQueue(side: i32): void {
  for (let lane = 0; lane < LANES; lane++) enqueue(queued + lane, 0, 0, 0);
  const hasDownRight = i32x4.splat(HAS_DOWN_RIGHT);
  const hasDownLeft = i32x4.splat(HAS_DOWN_LEFT);
  const hasUpLeft = i32x4.splat(HAS_UP_LEFT);
  const hasUpRight = i32x4.splat(HAS_UP_RIGHT);
  const ifBlack = i32x4.splat(side - 1);
  let counts = i16x8.splat(0);
  let flags = hardLanes;

  for (let at = queue; at < queue + usize(queued) * sizeof<u32>(); at += 16) {
    const mover = v128.load(at);
    const other = v128.load(at, OTHERS);
    const ownKings = v128.and(mover, v128.load(at, KINGS));
    const down = v128.bitselect(mover, ownKings, ifBlack);
    const up = v128.bitselect(ownKings, mover, ifBlack);
    const empty = v128.not(v128.or(mover, other));

    // For each direction, the squares from which a piece could step, and could jump.
    const step1 = leadingTo(empty, 1, hasDownRight);
    const step2 = leadingTo(empty, 7, hasDownLeft);
    const step3 = leadingTo(empty, 31, hasUpLeft);
    const step4 = leadingTo(empty, 25, hasUpRight);
    const jump1 = leadingTo(v128.and(step1, other), 1, hasDownRight);
    const jump2 = leadingTo(v128.and(step2, other), 7, hasDownLeft);
    const jump3 = leadingTo(v128.and(step3, other), 31, hasUpLeft);
    const jump4 = leadingTo(v128.and(step4, other), 25, hasUpRight);
    const jumpDown = v128.or(jump1, jump2);
    const jumpUp = v128.or(jump3, jump4);
    const jumpers = v128.or(v128.and(down, jumpDown), v128.and(up, jumpUp));

    // A lane in which a jump may go on is left to the move generator.
    const landDown = v128.or(rotate(v128.and(down, jump1), 2), rotate(v128.and(down, jump2), 14));
    const landUp = v128.or(rotate(v128.and(up, jump3), 30), rotate(v128.and(up, jump4), 18));
    const onward = v128.or(v128.and(landDown, jumpDown), v128.and(landUp, jumpUp));
    const back = v128.or(v128.and(landDown, jumpUp), v128.and(landUp, jumpDown));
    const easy = isEmpty(v128.or(onward, v128.andnot(back, isEmpty(v128.and(jumpers, ownKings)))));
    store<u8>(flags++, i32x4.bitmask(easy) ^ 15);

    const quiet = isEmpty(jumpers);
    let moves = i8x16.popcnt(v128.and(down, v128.bitselect(step1, jump1, quiet)));
    moves = i8x16.add(moves, i8x16.popcnt(v128.and(down, v128.bitselect(step2, jump2, quiet))));
    moves = i8x16.add(moves, i8x16.popcnt(v128.and(up, v128.bitselect(step3, jump3, quiet))));
    moves = i8x16.add(moves, i8x16.popcnt(v128.and(up, v128.bitselect(step4, jump4, quiet))));
    counts = i16x8.add(counts, i16x8.extadd_pairwise_i8x16_u(v128.and(moves, easy)));
  }

  counts = i32x4.extadd_pairwise_i16x8_u(counts);
  counts = i32x4.add(counts, v128.shuffle<i32>(counts, counts, 2, 3, 0, 1));
  total += u64(i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1));
  store<u64>(flags, 0);
  countHardLanes(flags, side);
  queued = 0;
}

/** Walks to the positions one ply before the end; `depth` is 2 or more. */
function walk(mover: u32, other: u32, kings: u32, side: i32, depth: i32): void {
  const list = lists + usize(depth * MAX_MOVES) * MOVE_SIZE;
  const end = generateMoves(list, mover, other, kings, side);
  if (depth > 2) {
    for (let at = list; at < end; at += MOVE_SIZE) {
      const move = moveAt(at);
      const nextKings = move.kingsAfter(kings);
      walk(move.otherAfter(other), move.moverAfter(mover), nextKings, side ^ 1, depth - 1);
    }
    return;
  }
  let length = queued;
  for (let at = list; at < end; at += MOVE_SIZE) {
    const move = moveAt(at);
    enqueue(length++, move.otherAfter(other), move.moverAfter(mover), move.kingsAfter(kings));
  }
  queued = length;
  if (length >= BATCH) countQueue(side ^ 1);
}

/** The number of sequences of `depth` moves, from 1 to 5. */
export function perft(mover: u32, other: u32, kings: u32, side: i32, depth: i32): f64 {
  assert(depth >= 1 && depth <= MOST_PLIES, 'depth out of range');
  total = 0;
  if (depth == 1) enqueue(queued++, mover, other, kings);
  else walk(mover, other, kings, side, depth);
  countQueue(side ^ ((depth - 1) & 1));
  return f64(total);
}
