// The one hot loop of the network: an int16 matrix product, four rows at a time.

export const TILE_ROWS = 4;
/** The int16 between two rows of a left factor. A constant, so that one address serves all four. */
export const PITCH = 928;
const PITCH_BYTES = 2 * PITCH;

/** @inline */
function addDot(sum: v128, left: v128, right: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(left, right));
}

/**
 * Writes `start` + `left` × `right` to `sums`, as int32 [4][columns]. A row of `left` has `length`
 * entries, and `right` is *paired*: [length / 2][columns][2]. Four rows by eight columns are the
 * most sums that stay in registers.
 */
export function multiplyTile(
  left: usize,
  length: i32,
  right: usize,
  columns: i32,
  start: usize,
  sums: usize,
): void {
  const rowBytes = 4 * columns;
  const end = left + 2 * length;
  for (let offset = 0; offset < rowBytes; offset += 32) {
    let low0 = v128.load(start + offset);
    let high0 = v128.load(start + offset, 16);
    let low1 = low0;
    let high1 = high0;
    let low2 = low0;
    let high2 = high0;
    let low3 = low0;
    let high3 = high0;
    let row = right + offset;
    let source = left;
    do {
      const low = v128.load(row);
      const high = v128.load(row, 16);
      let pair = v128.load32_splat(source);
      low0 = addDot(low0, pair, low);
      high0 = addDot(high0, pair, high);
      pair = v128.load32_splat(source, PITCH_BYTES);
      low1 = addDot(low1, pair, low);
      high1 = addDot(high1, pair, high);
      pair = v128.load32_splat(source, 2 * PITCH_BYTES);
      low2 = addDot(low2, pair, low);
      high2 = addDot(high2, pair, high);
      pair = v128.load32_splat(source, 3 * PITCH_BYTES);
      low3 = addDot(low3, pair, low);
      high3 = addDot(high3, pair, high);
      row += rowBytes;
      source += 4;
    } while (source < end);
    storeEight(sums + offset, low0, high0);
    storeEight(sums + offset + rowBytes, low1, high1);
    storeEight(sums + offset + 2 * rowBytes, low2, high2);
    storeEight(sums + offset + 3 * rowBytes, low3, high3);
  }
}

/** @inline */
function storeEight(address: usize, low: v128, high: v128): void {
  v128.store(address, low);
  v128.store(address, high, 16);
}
