// The one hot loop of the network: an int16 convolution that skips what is zero.
//
// One instruction multiplies a *pair* of channels. After a ReLU most pairs are zero, and training
// rewards that, so the others are listed first and only they are multiplied.
import { Arena, Records, Span } from '../../common/arena';
import { Grid, TAPS, WEIGHT_SHIFT } from './grid';

/** The outputs whose sums stay in registers. */
const COLUMNS = 32;
/** Entries are copied so many at a time, and a list has that much room after its end. */
const CHUNK = 16;

/** A pair of channels that is not zero. */
@unmanaged
class Entry {
  pair: u32;
  /** How many bytes into a tap's weights its row begins. */
  row: u32;
}

/** Adds `pair` times four columns of weights. @inline */
function addDot(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** Eight sums as outputs, none of them below `floor`. @inline */
function activate(low: v128, high: v128, floor: v128): v128 {
  const values = i16x8.narrow_i32x4_s(
    i32x4.shr_s(low, WEIGHT_SHIFT),
    i32x4.shr_s(high, WEIGHT_SHIFT),
  );
  return i16x8.max_s(values, floor);
}

/** Copies eight entries, and adds `shift` to each. @inline */
function copyEight(from: usize, shift: v128, to: usize): void {
  v128.store(to, i32x4.add(v128.load(from), shift));
  v128.store(to, i32x4.add(v128.load(from, 16), shift), 16);
  v128.store(to, i32x4.add(v128.load(from, 32), shift), 32);
  v128.store(to, i32x4.add(v128.load(from, 48), shift), 48);
}

@unmanaged
export class Kernel {
  private grid: Grid;
  private entries: Records<Entry>;
  /** By point: the address of its first entry. Its last is before the next point's first. */
  private firsts: Span<usize>;
  private tapBytes: i32;
  /** The entries of all of one cell's taps. One long loop is faster than seven short ones. */
  private patch: Records<Entry>;

  static bytesFor(points: i32, channels: i32): usize {
    const entries = ((points + TAPS) * channels) / 2 + 2 * CHUNK;
    return entries * offsetof<Entry>() + points * sizeof<usize>();
  }

  static create(arena: Arena, grid: Grid, channels: i32): Kernel {
    const kernel = arena.make<Kernel>();
    kernel.grid = grid;
    kernel.entries = arena.records<Entry>((grid.pointCount * channels) / 2 + CHUNK);
    kernel.patch = arena.records<Entry>((TAPS * channels) / 2 + CHUNK);
    kernel.firsts = arena.dirtySpan<usize>(grid.pointCount + 1);
    return kernel;
  }

  /**
   * Convolves a plane, from the sums in `start`. No output is below `floor`, and `output` may be
   * `input`. The weights are *paired*, [group of columns][tap][pair][column][2], and one group stays
   * in the cache for the whole board.
   */
  convolve(
    input: Span<i16>,
    taps: Span<i32>,
    weights: usize,
    start: Span<i32>,
    floor: i16,
    output: Span<i16>,
  ): void {
    const grid = this.grid;
    const outputs = start.length;
    this.list(input, min(outputs, COLUMNS));
    for (let first = 0; first < outputs; first += COLUMNS) {
      for (let cell = 0; cell < grid.cellCount; cell++) {
        const point = grid.points[cell];
        const target = output.addressOf(point * outputs + first);
        this.multiply(this.gather(point, taps), weights, start, first, floor, target);
      }
      weights += taps.length * this.tapBytes;
    }
  }

  /** Lists the pairs that are not zero. A branch on that would often be mispredicted. */
  private list(input: Span<i16>, columns: i32): void {
    const points = this.grid.pointCount;
    const rowBytes = 4 * columns;
    const tapBytes = (input.length / points / 2) * rowBytes;
    let source = input.addressOf(0);
    let next = changetype<usize>(this.entries);
    for (let point = 0; point < points; point++) {
      this.firsts[point] = next;
      for (let row = 0; row < tapBytes; row += rowBytes, source += 4) {
        const pair = load<u32>(source);
        changetype<Entry>(next).pair = pair;
        changetype<Entry>(next).row = row;
        next += usize(pair != 0) * offsetof<Entry>();
      }
    }
    this.firsts[points] = next;
    this.tapBytes = tapBytes;
  }

  /** Fills the patch, whose rows count from the first tap's weights. Returns its end. */
  @inline private gather(point: i32, taps: Span<i32>): usize {
    let end = changetype<usize>(this.patch);
    for (let tap = 0, count = taps.length; tap < count; tap++) {
      const first = this.firsts[point + taps[tap]];
      const bytes = this.firsts[point + taps[tap] + 1] - first;
      const shift = i64x2.splat((<i64>(tap * this.tapBytes)) << 32);
      let at: usize = 0;
      do {
        copyEight(first + at, shift, end + at);
        copyEight(first + at + 64, shift, end + at + 64);
        at += CHUNK * offsetof<Entry>();
      } while (at < bytes);
      end += bytes;
    }
    return end;
  }

  /** The patch's outputs, from the `first`. The heads are only eight, and drop the rest. */
  @inline private multiply(
    end: usize,
    weights: usize,
    start: Span<i32>,
    first: i32,
    floor: i16,
    target: usize,
  ): void {
    const sums = start.addressOf(first);
    let a = v128.load(sums);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    let e = v128.load(sums, 64);
    let f = v128.load(sums, 80);
    let g = v128.load(sums, 96);
    let h = v128.load(sums, 112);
    for (let entry = changetype<usize>(this.patch); entry < end; entry += offsetof<Entry>()) {
      const pair = v128.load32_splat(entry);
      const row = weights + changetype<Entry>(entry).row;
      a = addDot(a, pair, v128.load(row));
      b = addDot(b, pair, v128.load(row, 16));
      c = addDot(c, pair, v128.load(row, 32));
      d = addDot(d, pair, v128.load(row, 48));
      // Never so, but without a way out here V8 loads all eight vectors first, and spills a sum.
      if (row == 0) break;
      e = addDot(e, pair, v128.load(row, 64));
      f = addDot(f, pair, v128.load(row, 80));
      g = addDot(g, pair, v128.load(row, 96));
      h = addDot(h, pair, v128.load(row, 112));
    }
    const floors = i16x8.splat(floor);
    v128.store(target, activate(a, b, floors));
    if (start.length < COLUMNS) return;
    v128.store(target, activate(c, d, floors), 16);
    v128.store(target, activate(e, f, floors), 32);
    v128.store(target, activate(g, h, floors), 48);
  }
}
