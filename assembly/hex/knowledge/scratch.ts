// This thread's working memory. Each module reserves its share once, when the thread attaches.
import { CellSet, SET_BYTES } from './cell-set';

const ALIGNMENT: usize = 16;

let cursor: usize = 0;
let end: usize = 0;

export function beginScratch(address: usize, bytes: usize): void {
  cursor = address;
  end = address + bytes;
}

export function scratchLeft(): usize {
  return end - cursor;
}

/** The memory is not cleared. */
export function reserve(bytes: usize): usize {
  const address = cursor;
  cursor += (bytes + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  assert(cursor <= end, 'the scratch memory is too small');
  return address;
}

export function reserveSets(count: i32 = 1): CellSet {
  return reserve(<usize>count * SET_BYTES);
}
