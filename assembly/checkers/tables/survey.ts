// Whole-slice reading, for files and statistics.
import { loadAt, storeAt } from '../../common/memory';

const ENTRY_VALUES = 256;
const HISTOGRAM = memory.data(ENTRY_VALUES * sizeof<u32>(), 4);

/** An odd number with well-mixed bits: 2^64 divided by the golden ratio. */
const MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

/**
 * One-to-one in both arguments, so that damage within one word always shows.
 * @inline
 */
function absorb(sum: u64, word: u64): u64 {
  return rotl<u64>((sum ^ word) * MULTIPLIER, 29);
}

export function checksum(address: usize, length: usize): u64 {
  const end = address + length;
  let sum = u64(length);
  for (; address + sizeof<u64>() <= end; address += sizeof<u64>()) {
    sum = absorb(sum, load<u64>(address));
  }
  for (; address < end; address++) sum = absorb(sum, load<u8>(address));
  return sum;
}

/** Counts each value among `size` entries, and returns the address of the 256 counts. */
export function countEntries(entries: usize, size: i32): usize {
  memory.fill(HISTOGRAM, 0, ENTRY_VALUES * sizeof<u32>());
  for (let index = 0; index < size; index++) {
    const entry = loadAt<u8>(entries, index, size);
    storeAt<u32>(HISTOGRAM, entry, ENTRY_VALUES, loadAt<u32>(HISTOGRAM, entry, ENTRY_VALUES) + 1);
  }
  return HISTOGRAM;
}
