// The move table of the standard rules, 128 cells at a time.
//
// Pile a runs along the bits. A move in b or c then reads another vector whole, and only the move
// in a, "lost unless the cell before is lost", works within one, where an addition settles it.
//
// A vector is two 64-bit lanes, and no carry crosses between them. So each lane lags one value of
// b behind the lane before it, and finds that lane's top bit in memory, one step old:
//
//                  band 0                 band 1
//              lane 0    lane 1      lane 0     lane 1
//   a          0…63      64…127      128…191    192…255
//   step s     b = s     b = s − 1   b = s − 2  b = s − 3     and c = 0, 1, 2 … in turn
//
// A cell's move code is its bit in three vectors, the bit planes:
//
//   code      0   1   2   3   4   5   6   7
//   move      L   11  21  22  31  32  33  4
//   plane 0   .   x   .   x   .   x   .   x
//   plane 1   .   .   x   x   .   .   x   x
//   plane 2   .   .   .   .   x   x   x   x
//
// Memory: the planes as [band][b of lane 0][c][plane], then three working lines as [c][band].
// A blank vector comes before band 0 in a line: no cell is lost at a = −1.
import { Span } from '../common/arena';
import { sizeA, sizeB, sizeC } from './box';

const VECTOR: usize = 16;
const LANE: usize = 8;
const CODE_BYTES: usize = 3 * VECTOR;
const WORKING_LINES: usize = 3;

/** Read from memory once a row: V8 would build a literal anew on every turn of the loop. */
const EVEN_BITS = memory.data<u64>([0x5555555555555555, 0x5555555555555555], 16);

/** @inline */
function bandCount(): i32 {
  return (sizeA + 127) >> 7;
}

/** From one c to the next in a working line. @inline */
function lineStride(): usize {
  return <usize>(bandCount() + 1) * VECTOR;
}

/** Where a band's planes begin for one b of its lane 0, which runs one past the box. @inline */
function rowOffset(band: i32, b: i32): usize {
  return <usize>((band * (sizeB + 1) + b) * sizeC) * CODE_BYTES;
}

export function bitPlaneBytes(): usize {
  return rowOffset(bandCount(), 0) + WORKING_LINES * <usize>sizeC * lineStride();
}

/**
 * In each run of set bits, keeps the first, the third and so on. Adding 1 at the foot of the runs
 * that start on an even bit clears just those runs, which tells every bit its run's parity.
 * @inline
 */
function everyOther(runs: v128, evenBits: v128): v128 {
  const evenStarts = v128.andnot(v128.and(runs, evenBits), i64x2.add(runs, runs));
  return v128.and(runs, v128.xor(i64x2.add(runs, evenStarts), evenBits));
}

/**
 * One band, one step, every c. `byMove21` holds the cells that move 21 wins, and so on.
 * `newer` and `older` are the lost cells of the last two steps; this step's replace `older`.
 * `diagonals` holds the last step's lost cells moved up one in a, which move 4 reads.
 * `nearEdge` is a literal at each call, so the common case compiles without its tests.
 * @inline
 */
function fillRow(
  planes: usize,
  newer: usize,
  older: usize,
  diagonals: usize,
  band: i32,
  b: i32,
  nearEdge: bool,
): void {
  const none = i64x2.splat(0);
  const evenBits = v128.load(EVEN_BITS);
  // Move 4 leaves an empty pile empty: at a = 0 and at b = 0 it stays in that bit or that row.
  const emptyA = i64x2.replace_lane(none, 0, band == 0 ? 1 : 0);
  const emptyB = i64x2(b == 0 ? -1 : 0, b == 1 ? -1 : 0);
  const inBox = i64x2.replace_lane(i64x2.splat(-1), 1, nearEdge && b == 0 ? 0 : -1);
  const stride = lineStride();

  let byMove31 = none;
  let byMove32 = none;
  let byMove33 = none;
  let byMove4 = v128.load(diagonals);
  const end = planes + <usize>sizeC * CODE_BYTES;
  do {
    const byMove21 = v128.load(newer);
    const byMove22 = v128.load(older);
    const carry = i64x2.shr_u(v128.load(newer - LANE), 63);
    const byPileB = v128.or(byMove21, byMove22);

    // Move 31 comes last: it alone waits for the previous turn of the loop.
    const won = v128.or(v128.or(byPileB, v128.or(carry, byMove4)), v128.or(byMove32, byMove33));
    const lost = everyOther(v128.andnot(v128.andnot(inBox, won), byMove31), evenBits);
    const byMove11 = v128.or(i64x2.add(lost, lost), carry);

    // Two lost cells are never a move apart, so at most one move in each pile wins.
    const late = v128.andnot(v128.andnot(inBox, byPileB), v128.or(lost, byMove11));
    const lateAfter31 = v128.andnot(late, byMove31);
    const plane0 = v128.or(v128.or(byMove11, byMove22), v128.andnot(lateAfter31, byMove33));
    const plane1 = v128.or(v128.andnot(byPileB, byMove11), v128.andnot(lateAfter31, byMove32));
    v128.store(planes, plane0);
    v128.store(planes, plane1, VECTOR);
    v128.store(planes, late, 2 * VECTOR);

    const diagonal = v128.or(byMove11, v128.and(lost, emptyA));
    byMove4 = v128.load(diagonals);
    if (nearEdge) byMove4 = v128.or(byMove4, v128.and(diagonal, emptyB));
    v128.store(diagonals, diagonal);
    v128.store(older, lost);
    byMove33 = byMove32;
    byMove32 = byMove31;
    byMove31 = lost;

    newer += stride;
    older += stride;
    diagonals += stride;
    planes += CODE_BYTES;
  } while (planes < end);
}

/** Fills `bitPlaneBytes()` bytes at `planes`. It goes in its own order: the rows only measure out the work. */
export function fillBitPlanes(planes: usize, firstRow: i32, endRow: i32): void {
  const bands = bandCount();
  const lineBytes = <usize>sizeC * lineStride();
  const lines = planes + rowOffset(bands, 0);
  if (firstRow == 0) memory.fill(lines, 0, WORKING_LINES * lineBytes);

  const steps = <i64>(sizeB + 2 * bands - 1);
  const endStep = <i32>((steps * endRow) / (sizeA * sizeB));
  for (let step = <i32>((steps * firstRow) / (sizeA * sizeB)); step < endStep; step++) {
    for (let band = 0; band < bands; band++) {
      const b = step - 2 * band;
      if (b < 0 || b > sizeB) continue;
      const row = planes + rowOffset(band, b);
      const diagonals = lines + <usize>(band + 1) * VECTOR;
      const newer = diagonals + lineBytes * (1 + (step & 1));
      const older = diagonals + lineBytes * (2 - (step & 1));
      assert(row + <usize>sizeC * CODE_BYTES <= lines, 'row out of bounds');
      if (b < 2) fillRow(row, newer, older, diagonals, band, b, true);
      else fillRow(row, newer, older, diagonals, band, b, false);
    }
  }
}

/** Copies the move codes out of the planes, a byte a cell. */
export function unpackBitPlanes(planes: usize, codes: Span<u8>, firstRow: i32, endRow: i32): void {
  const length = sizeC;
  for (let row = firstRow; row < endRow; row++) {
    const a = row / sizeB;
    const lane = (a >> 6) & 1;
    const bit = <u32>(a & 7);
    let at = planes + rowOffset(a >> 7, (row % sizeB) + lane) + <usize>((a & 127) >> 3);
    for (let c = 0; c < length; c++, at += CODE_BYTES) {
      const bit0 = ((<u32>load<u8>(at)) >> bit) & 1;
      const bit1 = ((<u32>load<u8>(at, VECTOR)) >> bit) & 1;
      const bit2 = ((<u32>load<u8>(at, 2 * VECTOR)) >> bit) & 1;
      codes[row * length + c] = <u8>(bit0 | (bit1 << 1) | (bit2 << 2));
    }
  }
}
