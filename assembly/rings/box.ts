// The box being filled. A row is the cells of one (a, b), and row a × sizeB + b starts at cell
// row × sizeC. Fills take a range of rows, so that the binding can stop between them.
import { Arena, Span } from '../common/arena';

/** For an arena's own fields, and the gaps before its arrays. */
export const OVERHEAD: usize = 512;

export let sizeA = 0;
export let sizeB = 0;
export let sizeC = 0;
export let cellCount = 0;

/** A size is one more than the largest pile. */
export function setBox(a: i32, b: i32, c: i32): void {
  sizeA = a;
  sizeB = b;
  sizeC = c;
  cellCount = a * b * c;
}

export function codesBytes(): usize {
  return <usize>cellCount + OVERHEAD;
}

/** A move code for each cell of the box, in `codesBytes()` bytes. */
export function createCodes(block: usize): Span<u8> {
  return Arena.over(block, codesBytes()).dirtySpan<u8>(cellCount);
}
