// Where the network keeps a board: one *point* a cell, inside a border that is two points wide.
// The network writes to no border.
import { Arena, Span } from '../../common/arena';

export const FEATURES = 24;
/** The int16 that stands for a feature of 1. */
export const ONE: f32 = 256;
/** The int16 that stands for a weight of 1, where it is not rounded for kernel.ts. */
export const WEIGHT_ONE: f32 = 2048;

/** A convolution reads a cell and six others: its neighbours, or the far ends of its bridges. */
export const TAPS = 7;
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
  /** By cell. */
  points: Span<i32>;
  /** By point. */
  isCell: Span<bool>;
  /** Offsets in points. The cell itself is first, and taps 4 to 6 are opposite to 1 to 3. */
  neighbours: Span<i32>;
  bridges: Span<i32>;

  static create(arena: Arena, columns: i32, rows: i32): Grid {
    const grid = arena.make<Grid>();
    grid.columns = columns;
    grid.rows = rows;
    grid.cellCount = columns * rows;
    grid.stride = columns + BORDER;
    grid.pointCount = (rows + 2 * BORDER) * grid.stride + BORDER;
    grid.points = arena.span<i32>(grid.cellCount);
    grid.isCell = arena.span<bool>(grid.pointCount);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      grid.points[cell] = grid.pointAt(cell % columns, cell / columns);
      grid.isCell[grid.points[cell]] = true;
    }
    grid.neighbours = arena.span<i32>(TAPS);
    grid.bridges = arena.span<i32>(TAPS);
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
}

/** Six taps round the cell, from two that are a sixth of a circle apart. */
function setTaps(taps: Span<i32>, first: i32, second: i32): void {
  taps[1] = first;
  taps[2] = second;
  taps[3] = second - first;
  for (let tap = 4; tap < TAPS; tap++) taps[tap] = -taps[tap - 3];
}
