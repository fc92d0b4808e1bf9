// The one hot loop of the network: a convolution that skips what is zero.
//
// After a ReLU three channels in four are zero, and training rewards that. The others are multiplied
// one by one, and summed in int16, of which a vector holds twice as many as of int32. That leaves
// few bits, so each plane is rounded anew to a few *levels*, by its own largest value.
import { Arena, Span } from '../../common/arena';
import { Grid, TAPS } from './grid';
import { Plane } from './plane';

/** These four are also in src/games/hex/engine/wasm/rounding.ts, which gives their reasons. */
const LEVELS = 112;
const FAINT: i8 = 1;
const LEAST_LEVEL: i16 = 3;
const ZERO: i16 = -20480;
/** A bias may take up so much of a sum. The inputs get fewer levels if it would take more. */
const LARGEST_START: f32 = 32000;
/** `q15mulr_sat_s` takes this for a factor of 1. */
const WHOLE: f32 = 32768;

/** So many inputs share a word of marks, and so many sums stay in registers. */
const GROUP = 64;
const GROUP_BYTES = 2 * GROUP;

/** So many channels, filled up to whole groups. @inline */
export function padded(channels: i32): i32 {
  return (channels + GROUP - 1) & -GROUP;
}

function largestOf(biases: Span<f32>): f32 {
  let largest: f32 = 0;
  for (let at = 0; at < biases.length; at++) largest = max(largest, abs(biases[at]));
  return largest;
}

/** A sum that outgrows an int16 stays at its end. @inline */
function addProduct(sums: v128, level: v128, weights: v128): v128 {
  return i16x8.add_sat_s(sums, i16x8.mul(level, weights));
}

/** Rounds a group of values to `levels`. Returns a bit for each that is more than faint. @inline */
function roundGroup(values: usize, factors: v128, levels: usize): u64 {
  const least = i16x8.splat(LEAST_LEVEL);
  let marks: u64 = 0;
  for (let at: usize = 0; at < <usize>GROUP; at += 16) {
    const low = i16x8.q15mulr_sat_s(v128.load(values + 2 * at), factors);
    const high = i16x8.q15mulr_sat_s(v128.load(values + 2 * at, 16), factors);
    v128.store(levels + 2 * at, i16x8.max_s(low, least));
    v128.store(levels + 2 * at, i16x8.max_s(high, least), 16);
    const bytes = i8x16.narrow_i16x8_s(low, high);
    marks |= (<u64>i8x16.bitmask(i8x16.gt_s(bytes, i8x16.splat(FAINT)))) << at;
  }
  return marks;
}

/** Adds the marked `levels` times their rows to a group of sums. @inline */
function addRows(levels: usize, marks: u64, rows: usize, sums: usize): void {
  let a = v128.load(sums);
  let b = v128.load(sums, 16);
  let c = v128.load(sums, 32);
  let d = v128.load(sums, 48);
  let e = v128.load(sums, 64);
  let f = v128.load(sums, 80);
  let g = v128.load(sums, 96);
  let h = v128.load(sums, 112);
  do {
    const channel = <usize>ctz(marks);
    const level = v128.load16_splat(levels + 2 * channel);
    const row = rows + channel * GROUP_BYTES;
    a = addProduct(a, level, v128.load(row));
    b = addProduct(b, level, v128.load(row, 16));
    c = addProduct(c, level, v128.load(row, 32));
    d = addProduct(d, level, v128.load(row, 48));
    // Never so, but without a way out here V8 loads all eight vectors first, and spills a sum.
    if (row == 0) break;
    e = addProduct(e, level, v128.load(row, 64));
    f = addProduct(f, level, v128.load(row, 80));
    g = addProduct(g, level, v128.load(row, 96));
    h = addProduct(h, level, v128.load(row, 112));
  } while ((marks &= marks - 1));
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

@unmanaged
export class Kernel {
  private grid: Grid;
  /** By group of outputs, then by point. */
  private sums: Span<i16>;
  /** What one group's sums begin with. */
  private starts: Span<i16>;
  /** Of one group of one cell's inputs. */
  private levels: Span<i16>;

  static create(arena: Arena, grid: Grid, channels: i32): Kernel {
    const kernel = arena.make<Kernel>();
    kernel.grid = grid;
    kernel.sums = arena.dirtySpan<i16>(grid.pointCount * padded(channels));
    kernel.starts = arena.span<i16>(GROUP);
    kernel.levels = arena.span<i16>(GROUP);
    return kernel;
  }

  /** In place. The weights are [group of outputs][tap][input][output], in `weightUnit`s. */
  convolve(
    plane: Plane,
    taps: Span<i32>,
    weights: usize,
    weightUnit: f32,
    biases: Span<f32>,
  ): void {
    const productUnit = plane.unit * weightUnit * WHOLE;
    const leastUnit = largestOf(biases) / LARGEST_START;
    const most = min((<f32>LEVELS * WHOLE) / <f32>plane.largest(), productUnit / leastUnit);
    const factor = floor(min(most, WHOLE - 1));
    const sumUnit = factor > 0 ? productUnit / factor : leastUnit;
    for (let first = 0; first < plane.channels; first += GROUP) {
      const rows = weights + 2 * TAPS * plane.channels * first;
      this.begin(biases, first, sumUnit);
      this.scatter(plane, <i16>factor, taps, rows, this.sumsOf(first, 0));
    }
    this.activate(plane);
    plane.unit = 2 * sumUnit;
  }

  /** The address of a point's sums, for the group of outputs from the `first`. */
  @inline private sumsOf(first: i32, point: i32): usize {
    return this.sums.addressOf(first * this.grid.pointCount + point * GROUP);
  }

  private begin(biases: Span<f32>, first: i32, sumUnit: f32): void {
    for (let at = 0; at < min(biases.length - first, GROUP); at++) {
      const start = <i32>ZERO + <i32>floor(biases[first + at] / sumUnit);
      this.starts[at] = <i16>min<i32>(max<i32>(start, i16.MIN_VALUE), i16.MAX_VALUE);
    }
    const points = this.grid.points;
    const starts = this.starts.addressOf(0);
    for (let cell = 0; cell < points.length; cell++) {
      const sums = this.sumsOf(first, points[cell]);
      for (let at = 0; at < GROUP_BYTES; at += 32) {
        v128.store(sums + at, v128.load(starts + at));
        v128.store(sums + at, v128.load(starts + at, 16), 16);
      }
    }
  }

  /**
   * Adds each cell's products to the cells that read it. So the inner loop is as long seven times
   * running, and the processor foresees its end.
   */
  private scatter(input: Plane, factor: i16, taps: Span<i32>, weights: usize, sums: usize): void {
    const points = this.grid.points;
    const isCell = this.grid.isCell;
    const inputs = input.channels;
    const levels = this.levels.addressOf(0);
    for (let cell = 0; cell < points.length; cell++) {
      const point = points[cell];
      for (let first = 0; first < inputs; first += GROUP) {
        // The last group may be half of one.
        const own = u64.MAX_VALUE >> max(first + GROUP - inputs, 0);
        const marks = roundGroup(input.addressOf(point, first), i16x8.splat(factor), levels) & own;
        if (!marks) continue;
        let rows = weights + first * GROUP_BYTES;
        for (let tap = 0; tap < TAPS; tap++, rows += inputs * GROUP_BYTES) {
          const target = point - taps[tap];
          if (isCell[target]) addRows(levels, marks, rows, sums + target * GROUP_BYTES);
        }
      }
    }
  }

  /** The ReLU. It halves the sums, whose range above `ZERO` is more than an int16's. */
  private activate(output: Plane): void {
    const points = this.grid.points;
    const zero = i16x8.splat(ZERO);
    for (let first = 0; first < output.channels; first += GROUP) {
      const bytes = 2 * min(output.channels - first, GROUP);
      for (let cell = 0; cell < points.length; cell++) {
        const from = this.sumsOf(first, points[cell]);
        const to = output.addressOf(points[cell], first);
        for (let at = 0; at < bytes; at += 16) {
          const above = i16x8.sub(i16x8.max_s(v128.load(from + at), zero), zero);
          v128.store(to + at, i16x8.shr_u(above, 1));
        }
      }
    }
  }
}
