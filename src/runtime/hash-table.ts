import type { TaskControl } from '../game/engine.js';

/** A few milliseconds' work, even where the system must first find the pages. */
const WORDS_A_STEP = 2 ** 18;

/**
 * Zeroes a table of 2 ** `bits` buckets, of which only the first `dirtyBytes` need it. If the task
 * ends first, the search can still answer from a smaller table: it returns the bits that are clear.
 */
export async function clearTable(
  table: Int32Array,
  bits: number,
  control: Pick<TaskControl, 'interrupted' | 'resume'>,
  dirtyBytes = table.byteLength,
): Promise<number> {
  const words = Math.min(table.length, dirtyBytes / table.BYTES_PER_ELEMENT);
  for (let at = 0; at < words; at += WORDS_A_STEP) {
    if (at > 0 && control.interrupted() && !(await control.resume())) {
      return bits - Math.ceil(Math.log2(table.length / at));
    }
    table.fill(0, at, Math.min(at + WORDS_A_STEP, words));
  }
  return bits;
}
