// A thread's private memory, handed out in order from a block that the binding provides.

/** Enough for the player's arrays on the largest board. */
export const SCRATCH_BYTES: usize = 1 << 18;

const CACHE_LINE_BYTES: usize = 64;

let next: usize = 0;
let end: usize = 0;

/** Starts again from the beginning of the block at `base`. */
export function useScratch(base: usize): void {
  next = base;
  end = base + SCRATCH_BYTES;
}

/** A zeroed array of `length` elements. */
export function reserve<T>(length: i32): usize {
  const address = next;
  const bytes = (<usize>length * sizeof<T>() + CACHE_LINE_BYTES - 1) & ~(CACHE_LINE_BYTES - 1);
  next += bytes;
  assert(next <= end, 'out of scratch memory');
  memory.fill(address, 0, bytes);
  return address;
}
