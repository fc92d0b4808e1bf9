// The transposition table, which all threads share without locks.
//
// An entry is two 64-bit words: the pieces XOR the record, then the kings and the record. It holds
// the whole position, and its index the side to move, so that no two positions can be confused;
// an entry that two threads wrote at once matches nothing.
//
//   record:  | score 16 | depth 7 | move 5 | age 2 | bound 2 |
//
// A position has a bucket in each of several lanes. Lane 0 serves whatever the count of quiet plies,
// and lane n holds what is true after exactly n of them.
import { Frame } from './frame';
import { DECIDED, QUIET_PLIES_NEAR_DRAW, QUIET_PLIES_TO_DRAW, WIN } from './scores';

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
/** A move is kept as its index in the generated list. This one stands for none. */
export const NO_MOVE = 31;

/** The records of rulings.ts. */
export const RULINGS_LANE = QUIET_PLIES_TO_DRAW + 1;

const ENTRY_SIZE: usize = 16;
/** A bucket has an entry for the deepest result, and one for the latest. */
const BUCKET_SIZE: usize = 2 * ENTRY_SIZE;
const AGE_MASK = 3 << 2;

let table: usize = 0;
let indexShift: u32 = 0;
let age = 0;

/** The table has 2 ** `bits` buckets. Entries of another `generation` give way first. */
export function attachTable(address: usize, bits: i32, generation: i32): void {
  table = address;
  indexShift = 32 - bits;
  age = (generation << 2) & AGE_MASK;
}

/** @inline */
function bucketIn(lane: i32, frame: Frame): usize {
  const index = (frame.hash >> indexShift) ^ (frame.side | (lane << 1));
  assert(index <= u32.MAX_VALUE >> indexShift, 'index out of bounds');
  return table + usize(index) * BUCKET_SIZE;
}

/** Near the 40-move rule, every score depends on the count of quiet plies. @inline */
export function bucketOf(frame: Frame): usize {
  return bucketIn(select(frame.quiet, 0, frame.quiet >= QUIET_PLIES_NEAR_DRAW), frame);
}

/**
 * Whether a record's win is so long that it may hold at a lower count of quiet plies and not at
 * this one. With no quiet plies, any win holds.
 * @inline
 */
function dependsOnCount(record: i32, frame: Frame): bool {
  const plies = WIN - abs(record >> 16);
  return plies < WIN - DECIDED && frame.quiet > 0 && frame.quiet + plies > QUIET_PLIES_TO_DRAW;
}

/** @inline */
function recordIn(entry: usize, frame: Frame): i32 {
  const tail = load<u64>(entry, 8);
  const record = tail >> 32;
  const difference = (load<u64>(entry) ^ record ^ frame.pieces) | u64(u32(tail) ^ frame.kings);
  return select(0, i32(record), difference);
}

/** The position's record, or 0. @inline */
function recall(bucket: usize, frame: Frame): i32 {
  const deepest = recordIn(bucket, frame);
  return select(deepest, recordIn(bucket + ENTRY_SIZE, frame), deepest);
}

/** Seldom needed by the search, so kept out of its code, like `writeIn`. */
export function recallIn(lane: i32, frame: Frame): i32 {
  return recall(bucketIn(lane, frame), frame);
}

/** The search's record of the position, or 0. Its score holds at this count. @inline */
export function recallScore(bucket: usize, frame: Frame): i32 {
  const record = recall(bucket, frame);
  return dependsOnCount(record, frame) ? recallIn(frame.quiet, frame) : record;
}

/** @inline */
export function depthIn(record: i32): i32 {
  return (record >> 9) & 127;
}

/** @inline */
export function moveIn(record: i32): i32 {
  return select((record >> 4) & 31, NO_MOVE, record);
}

/** The table counts a win's plies from its own position, and the search from the root. @inline */
function shiftDistance(score: i32, plies: i32): i32 {
  return score + select(plies, 0, score > DECIDED) - select(plies, 0, score < -DECIDED);
}

/** @inline */
export function scoreIn(record: i32, ply: i32): i32 {
  return shiftDistance(record >> 16, -ply);
}

/** Stores a record, given without its age. @inline */
function write(bucket: usize, frame: Frame, ageless: i32): void {
  const deepest = load<i32>(bucket, 12);
  const keepDeepest =
    i32(depthIn(deepest) > depthIn(ageless)) &
    i32((deepest & AGE_MASK) == age) &
    i32(recordIn(bucket, frame) == 0);
  const entry = bucket + usize(keepDeepest) * ENTRY_SIZE;
  const record = u64(u32(ageless | age));
  store<u64>(entry, frame.pieces ^ record);
  store<u64>(entry, u64(frame.kings) | (record << 32), 8);
}

export function writeIn(lane: i32, frame: Frame, ageless: i32): void {
  write(bucketIn(lane, frame), frame, ageless);
}

/** @inline */
export function remember(
  bucket: usize,
  frame: Frame,
  depth: i32,
  score: i32,
  bound: i32,
  move: i32,
): void {
  const details = (depth << 9) | (min(move, NO_MOVE) << 4) | bound;
  const record = (shiftDistance(score, frame.ply) << 16) | details;
  write(bucket, frame, record);
  if (dependsOnCount(record, frame)) writeIn(frame.quiet, frame, record);
}
