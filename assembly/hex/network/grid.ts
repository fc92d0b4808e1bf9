// Where the network keeps a board: one *point* a cell, inside a border that is two points wide.
// A *plane* holds some int16 channels for every point. The network writes to no border.
import { Arena, Span } from '../../common/arena';
import { multiplyTile, PITCH, TILE_ROWS } from './kernel';

/** The int16 that stands for an activation of 1. */
export const ONE: f32 = 256;
/** The int16 that stands for a weight of 1. */
const WEIGHT_SHIFT = 11;
export const WEIGHT_ONE = <f32>(1 << WEIGHT_SHIFT);
export const MAX_CHANNELS = 128;

/** A convolution reads a cell and six others: its neighbours, or the far ends of its bridges. */
const TAPS = 7;
const BORDER = 2;
const MAX_SIDE = 19;
export const MAX_POINTS = (MAX_SIDE + 2 * BORDER) * (MAX_SIDE + BORDER) + BORDER;

@unmanaged
export class Grid {
  columns: i32;
  rows: i32;
  cellCount: i32;
  stride: i32;
  pointCount: i32;
  /** By cell. The last is repeated to fill a tile. */
  points: Span<i32>;
  /** Offsets in points. The cell itself is first, and taps 4 to 6 are opposite to 1 to 3. */
  neighbours: Span<i32>;
  bridges: Span<i32>;
  /** For each cell of a tile, all that its taps read, in one row. */
  private patches: Span<i16>;
  private sums: Span<i32>;

  static create(arena: Arena, columns: i32, rows: i32): Grid {
    const grid = arena.make<Grid>();
    grid.columns = columns;
    grid.rows = rows;
    grid.cellCount = columns * rows;
    grid.stride = columns + BORDER;
    grid.pointCount = (rows + 2 * BORDER) * grid.stride + BORDER;
    grid.points = arena.span<i32>(grid.cellCount + TILE_ROWS);
    for (let index = 0; index < grid.points.length; index++) {
      const cell = min(index, grid.cellCount - 1);
      grid.points[index] = grid.pointAt(cell % columns, cell / columns);
    }
    grid.neighbours = arena.span<i32>(TAPS);
    grid.bridges = arena.span<i32>(TAPS);
    grid.patches = arena.dirtySpan<i16>(TILE_ROWS * PITCH);
    grid.sums = arena.dirtySpan<i32>(TILE_ROWS * MAX_CHANNELS);
    return grid;
  }

  @inline pointAt(x: i32, y: i32): i32 {
    return (y + BORDER) * this.stride + x + BORDER;
  }

  /**
   * The network always plays from north to south. Transposing or turning the board only permutes a
   * cell's neighbours, so the taps move and the board stays.
   */
  orient(transposed: bool, turned: bool): void {
    const sign = turned ? -1 : 1;
    const across = sign * (transposed ? this.stride : 1);
    const down = sign * (transposed ? 1 : this.stride);
    setTaps(this.neighbours, across, down);
    setTaps(this.bridges, across + down, 2 * down - across);
  }

  /** Convolves a plane with paired weights, from the sums in `start`. No output is below `floor`. */
  convolve(
    input: Span<i16>,
    inputs: i32,
    taps: Span<i32>,
    weights: usize,
    start: Span<i32>,
    floor: i16,
    output: Span<i16>,
  ): void {
    const outputs = start.length;
    const patches = this.patches.addressOf(0);
    const sums = this.sums;
    for (let cell = 0; cell < this.cellCount; cell += TILE_ROWS) {
      this.gather(cell, input, inputs, taps);
      const length = taps.length * inputs;
      multiplyTile(patches, length, weights, outputs, start.addressOf(0), sums.addressOf(0));
      for (let row = 0; row < TILE_ROWS; row++) {
        const first = this.points[cell + row] * outputs;
        for (let channel = 0; channel < outputs; channel += 8) {
          const sum = sums.addressOf(row * outputs + channel);
          const values = i16x8.narrow_i32x4_s(
            i32x4.shr_s(v128.load(sum), WEIGHT_SHIFT),
            i32x4.shr_s(v128.load(sum, 16), WEIGHT_SHIFT),
          );
          v128.store(output.addressOf(first + channel), i16x8.max_s(values, i16x8.splat(floor)));
        }
      }
    }
  }

  private gather(cell: i32, input: Span<i16>, inputs: i32, taps: Span<i32>): void {
    const first = this.points[cell] * inputs;
    const second = this.points[cell + 1] * inputs;
    const third = this.points[cell + 2] * inputs;
    const fourth = this.points[cell + 3] * inputs;
    let target = this.patches.addressOf(0);
    for (let tap = 0, count = taps.length; tap < count; tap++) {
      for (let at = taps[tap] * inputs, end = at + inputs; at < end; at += 8) {
        v128.store(target, v128.load(input.addressOf(first + at)));
        v128.store(target, v128.load(input.addressOf(second + at)), 2 * PITCH);
        v128.store(target, v128.load(input.addressOf(third + at)), 4 * PITCH);
        v128.store(target, v128.load(input.addressOf(fourth + at)), 6 * PITCH);
        target += 16;
      }
    }
  }
}

/** Six taps round the cell, from two that are a sixth of a circle apart. */
function setTaps(taps: Span<i32>, first: i32, second: i32): void {
  taps[1] = first;
  taps[2] = second;
  taps[3] = second - first;
  for (let tap = 4; tap < TAPS; tap++) taps[tap] = -taps[tap - 3];
}
