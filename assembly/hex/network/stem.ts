// The network's first convolution, in int32. Most features are not zero, and many are alike all over
// the board, so the rounding of kernel.ts would save no time here, and would skew every value.
import { Span } from '../../common/arena';
import { FEATURES, Grid, ONE, TAPS, WEIGHT_ONE } from './grid';
import { Plane } from './plane';

/** The outputs whose sums stay in registers. */
const COLUMNS = 32;
/** An output is its sum without so many bits. */
const SHIFT = 9;

/** Adds a pair of features times four columns of weights. @inline */
function addDot(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** Four biases as sums. @inline */
function startOf(biases: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(biases), f32x4.splat(ONE * WEIGHT_ONE)));
}

/** Eight sums after the ReLU. @inline */
function activate(low: v128, high: v128): v128 {
  const values = i16x8.narrow_i32x4_s(i32x4.shr_s(low, SHIFT), i32x4.shr_s(high, SHIFT));
  return i16x8.max_s(values, i16x8.splat(0));
}

/** The weights are [group of columns][tap][pair of features][column][2]. */
export function convolveFeatures(
  grid: Grid,
  features: Plane,
  weights: usize,
  biases: Span<f32>,
  output: Plane,
): void {
  for (let first = 0; first < output.channels; first += COLUMNS) {
    const starts = biases.addressOf(first);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      const point = grid.points[cell];
      let a = startOf(starts);
      let b = startOf(starts + 16);
      let c = startOf(starts + 32);
      let d = startOf(starts + 48);
      let e = startOf(starts + 64);
      let f = startOf(starts + 80);
      let g = startOf(starts + 96);
      let h = startOf(starts + 112);
      let row = weights + 2 * TAPS * FEATURES * first;
      for (let tap = 0; tap < TAPS; tap++) {
        const pairs = features.addressOf(point + grid.neighbours[tap], 0);
        for (let at = 0; at < 2 * FEATURES; at += 4, row += 4 * COLUMNS) {
          const pair = v128.load32_splat(pairs + at);
          a = addDot(a, pair, v128.load(row));
          b = addDot(b, pair, v128.load(row, 16));
          c = addDot(c, pair, v128.load(row, 32));
          d = addDot(d, pair, v128.load(row, 48));
          // As in kernel.ts, this keeps the sums in their registers.
          if (row == 0) break;
          e = addDot(e, pair, v128.load(row, 64));
          f = addDot(f, pair, v128.load(row, 80));
          g = addDot(g, pair, v128.load(row, 96));
          h = addDot(h, pair, v128.load(row, 112));
        }
      }
      const target = output.addressOf(point, first);
      v128.store(target, activate(a, b));
      v128.store(target, activate(c, d), 16);
      v128.store(target, activate(e, f), 32);
      v128.store(target, activate(g, h), 48);
    }
  }
  output.unit = <f32>(1 << SHIFT) / (ONE * WEIGHT_ONE);
}
