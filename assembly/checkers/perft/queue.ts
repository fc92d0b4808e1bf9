// Positions that wait to be counted, a queue for each depth. A queue is a set of parallel arrays,
// so that one vector holds the same field of four positions.
import { addressOf } from '../../common/memory';
import { MAX_MOVES } from '../moves';

/** The binding splits a deeper count, so that it can be stopped between the parts. */
const MOST_PLIES = 5;
export const LANES = 4;
/** A queue is worked off when it is this long. Four more positions' moves fit in behind. */
export const BATCH = 128;
const CAPACITY = BATCH + LANES * MAX_MOVES + LANES;

const ARRAY_SIZE: usize = CAPACITY * sizeof<u32>();
// Offsets from a position's mover to its other fields.
export const OTHERS = ARRAY_SIZE;
export const KINGS: usize = 2 * ARRAY_SIZE;
/** The pieces that move in each direction: by a step, or by a jump if `QUIET` is 0. */
export const DOWN_RIGHT: usize = 3 * ARRAY_SIZE;
export const DOWN_LEFT: usize = 4 * ARRAY_SIZE;
export const UP_LEFT: usize = 5 * ARRAY_SIZE;
export const UP_RIGHT: usize = 6 * ARRAY_SIZE;
export const QUIET: usize = 7 * ARRAY_SIZE;
const QUEUE_SIZE: usize = 8 * ARRAY_SIZE;

const QUEUES = memory.data(MOST_PLIES * i32(QUEUE_SIZE), 16);
/** For each set of lanes, the swizzle that moves those lanes to the front. */
const PACKINGS = memory.data(16 * sizeof<v128>(), 16);

/** @inline */
export function queueOf(depth: i32): usize {
  assert(depth >= 1 && depth <= MOST_PLIES, 'depth out of range');
  return QUEUES + usize(depth - 1) * QUEUE_SIZE;
}

export function preparePackings(): void {
  for (let lanes = 1; lanes < 16; lanes++) {
    let at = addressOf<v128>(PACKINGS, lanes, 16);
    for (let rest = lanes; rest; rest &= rest - 1, at += sizeof<u32>()) {
      store<u32>(at, 0x03020100 + 0x04040404 * ctz(rest));
    }
  }
}

/** Appends a position at `end`, and returns the new end. @inline */
export function append(end: usize, mover: u32, other: u32, kings: u32): usize {
  assert((end - QUEUES) % QUEUE_SIZE < ARRAY_SIZE, 'queue overflow');
  store<u32>(end, mover);
  store<u32>(end, other, OTHERS);
  store<u32>(end, kings, KINGS);
  return end + sizeof<u32>();
}

/** Appends the positions in the `lanes` whose bits are set, and returns the new end. @inline */
export function appendLanes(
  end: usize,
  lanes: i32,
  movers: v128,
  others: v128,
  kings: v128,
): usize {
  assert(((end - QUEUES) % QUEUE_SIZE) + 16 <= ARRAY_SIZE, 'queue overflow');
  const packing = v128.load(addressOf<v128>(PACKINGS, lanes, 16));
  v128.store(end, v128.swizzle(movers, packing));
  v128.store(end, v128.swizzle(others, packing), OTHERS);
  v128.store(end, v128.swizzle(kings, packing), KINGS);
  return end + usize(popcnt(lanes)) * sizeof<u32>();
}
