// The transposition table, which all threads share without locks.
//
// An entry is two 64-bit words: the position's hash XOR the record, then the record. So an entry
// that two threads wrote at once matches nothing.
//
//   record:  | unused 8 | age 6 | bound 2 | depth 16 | move 16 | score 16 |
import { NO_CELL } from '../board/rules';
import { isDecided } from './scores';

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
/** A proof holds at any depth. */
export const PROOF_DEPTH = 0x7fff;

const ENTRY_BYTES: usize = 16;
const BUCKET_BYTES: usize = 4 * ENTRY_BYTES;
const AGE_MASK = 63;
/** When an entry must go, a proof counts as a search of this depth, and age as this much less. */
const PROOF_WORTH = 96;
const STALENESS = 128;

/** @inline */
export function scoreIn(record: u64): i32 {
  return i16(record);
}

/** @inline */
export function moveIn(record: u64): i32 {
  return record ? i32(u16(record >> 16)) : NO_CELL;
}

/** @inline */
export function depthIn(record: u64): i32 {
  return u16(record >> 32);
}

/** @inline */
export function boundIn(record: u64): i32 {
  return i32(record >> 48) & 3;
}

/** The score of a record that proves a win or a loss, else 0. @inline */
export function proofIn(record: u64): i32 {
  return depthIn(record) == PROOF_DEPTH ? scoreIn(record) : 0;
}

@unmanaged
export class Table {
  private buckets: usize;
  private mask: u32;
  private age: i32;

  /** It has 2 ** `bits` buckets. Entries of another `generation` give way first. */
  attach(address: usize, bits: i32, generation: i32): void {
    this.buckets = address;
    this.mask = (1 << bits) - 1;
    this.age = generation & AGE_MASK;
  }

  /** The position's record, or 0. */
  @inline recall(hash: u64): u64 {
    const bucket = this.bucketOf(hash);
    let found: u64 = 0;
    for (let entry = bucket; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
      const record = load<u64>(entry, 8);
      found = select(record, found, (load<u64>(entry) ^ record) == hash);
    }
    return found;
  }

  remember(hash: u64, depth: i32, score: i32, bound: i32, move: i32): void {
    const proves = isDecided(score);
    const bucket = this.bucketOf(hash);
    let chosen = bucket;
    let least = i32.MAX_VALUE;
    for (let entry = bucket; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
      const old = load<u64>(entry, 8);
      if ((load<u64>(entry) ^ old) == hash) {
        if (proofIn(old) && !proves) return;
        chosen = entry;
        break;
      }
      const worth = this.worthOf(old);
      if (worth < least) chosen = entry;
      least = min(least, worth);
    }
    const record =
      u64(u16(score)) |
      (u64(move) << 16) |
      (u64(proves ? PROOF_DEPTH : depth) << 32) |
      (u64(bound | (this.age << 2)) << 48);
    store<u64>(chosen, hash ^ record);
    store<u64>(chosen, record, 8);
  }

  @inline private bucketOf(hash: u64): usize {
    return this.buckets + usize(u32(hash) & this.mask) * BUCKET_BYTES;
  }

  @inline private worthOf(record: u64): i32 {
    if (!record) return i32.MIN_VALUE;
    const depth = depthIn(record) == PROOF_DEPTH ? PROOF_WORTH : depthIn(record);
    return depth - STALENESS * ((this.age - i32(record >> 50)) & AGE_MASK);
  }
}
