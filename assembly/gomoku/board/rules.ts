// All that follows from the board's size and the row that wins. Threads share it.
// A cell is `y * size + x`; the directions are across, down, and the two diagonals.
import { Arena, Span } from '../../common/arena';
import { createCrossings } from './crossings';
import { MAX_REACH, Shapes } from './shapes';

export const MAX_SIZE = 20;
export const MAX_CELLS = MAX_SIZE * MAX_SIZE;
export const NO_CELL = MAX_CELLS;
export const DIRECTIONS = 4;
export const LINES_A_DIRECTION = 2 * MAX_SIZE;

/** Offsets between cells are told apart up to this far on each axis. */
const FAR = 5;
export const BEARINGS = (FAR + 1) * (FAR + 1);

function bearingOf(across: i32, down: i32): i32 {
  const x = min(abs(across), FAR);
  const y = min(abs(down), FAR);
  return min(x, y) * (FAR + 1) + max(x, y);
}

@unmanaged
export class Rules {
  size: i32;
  cells: i32;
  row: i32;
  exact: bool;
  shapes: Shapes;
  crossings: Span<u32>;
  /** What to add to a cell to go one further in each direction. */
  strides: Span<i32>;
  /** By cell and direction: its line, and where its bits begin in that. */
  lineOf: Span<u8>;
  bitOf: Span<u8>;
  /** By cell and colour: its part of a position's hash. */
  keys: Span<u64>;
  /** By two cells, of which the first may be `NO_CELL`: how one lies from the other. */
  private bearings: Span<u8>;

  static create(arena: Arena, size: i32, row: i32, exact: bool): Rules {
    const rules = arena.make<Rules>();
    rules.size = size;
    rules.cells = size * size;
    rules.row = row;
    rules.exact = exact;
    rules.shapes = Shapes.create(arena, row, exact);
    rules.crossings = createCrossings(arena);
    rules.strides = arena.span<i32>(DIRECTIONS);
    rules.lineOf = arena.span<u8>(MAX_CELLS * DIRECTIONS);
    rules.bitOf = arena.span<u8>(MAX_CELLS * DIRECTIONS);
    rules.keys = arena.span<u64>(2 * MAX_CELLS);
    rules.bearings = arena.dirtySpan<u8>((NO_CELL + 1) * MAX_CELLS);
    rules.layLines();
    rules.drawKeys();
    rules.takeBearings();
    return rules;
  }

  @inline bearing(from: i32, to: i32): i32 {
    return this.bearings[from * MAX_CELLS + to];
  }

  private layLines(): void {
    const size = this.size;
    for (let cell = 0; cell < this.cells; cell++) {
      const x = cell % size;
      const y = cell / size;
      this.lay(cell, 0, 1, y, x);
      this.lay(cell, 1, size, x, y);
      this.lay(cell, 2, size + 1, x - y + size, y);
      this.lay(cell, 3, size - 1, x + y, y);
    }
  }

  private lay(cell: i32, direction: i32, stride: i32, line: i32, place: i32): void {
    this.strides[direction] = stride;
    this.lineOf[cell * DIRECTIONS + direction] = u8(direction * LINES_A_DIRECTION + line);
    this.bitOf[cell * DIRECTIONS + direction] = u8(2 * (MAX_REACH + place));
  }

  /** SplitMix64. */
  private drawKeys(): void {
    for (let index = 0; index < this.keys.length; index++) {
      let key = u64(index + 1) * 0x9e3779b97f4a7c15;
      key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
      key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
      this.keys[index] = key ^ (key >> 31);
    }
  }

  private takeBearings(): void {
    const size = this.size;
    for (let to = 0; to < this.cells; to++) {
      this.bearings[NO_CELL * MAX_CELLS + to] = u8(bearingOf(FAR, FAR));
      for (let from = 0; from < this.cells; from++) {
        const bearing = bearingOf((to % size) - (from % size), to / size - from / size);
        this.bearings[from * MAX_CELLS + to] = u8(bearing);
      }
    }
  }
}
