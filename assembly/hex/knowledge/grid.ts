// The shape of a board of one size. Nothing here changes once it is made.
import { Arena, Span } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { BLACK, placeOf, WHITE } from '../colours';
import { add, CellSet, CellSets, SET_CAPACITY } from './cell-set';
import { DIRECTIONS, ringBit } from './patterns';

/** Stands for every neighbour beyond the rim. */
export const OFF_BOARD: i32 = SET_CAPACITY;

const COLUMN_STEPS = memory.data<i8>([1, 0, -1, -1, 0, 1]);
const ROW_STEPS = memory.data<i8>([0, 1, 1, 0, -1, -1]);

@unmanaged
export class Grid {
  cellCount: i32;
  /** Each cell's ring on the empty board. */
  emptyRings: Span<u16>;

  private columns: i32;
  private neighbours: Span<u16>;
  private neighbourSets: CellSets;
  private rims: CellSets;

  static create(arena: Arena, columns: i32, rows: i32): Grid {
    const grid = arena.make<Grid>();
    grid.cellCount = columns * rows;
    grid.emptyRings = arena.span<u16>(grid.cellCount);
    grid.columns = columns;
    grid.neighbours = arena.span<u16>(DIRECTIONS * grid.cellCount);
    grid.neighbourSets = CellSets.create(arena, grid.cellCount);
    grid.neighbourSets.clear();
    grid.rims = CellSets.create(arena, 4);
    grid.rims.clear();
    for (let cell = 0; cell < grid.cellCount; cell++) {
      for (let direction = 0; direction < DIRECTIONS; direction++) grid.link(cell, direction, rows);
    }
    return grid;
  }

  @inline neighbourOf(cell: i32, direction: i32): i32 {
    return this.neighbours[cell * DIRECTIONS + direction];
  }

  @inline neighboursOf(cell: i32): CellSet {
    return this.neighbourSets.at(cell);
  }

  /** The cells along edge 0 (north, west) or edge 1 (south, east) of a colour. */
  @inline rimOf(colour: i32, edge: i32): CellSet {
    return this.rims.at(2 * placeOf(colour) + edge);
  }

  /** The cell that a half turn of the board puts in this one's place. */
  @inline rotated(cell: i32): i32 {
    return this.cellCount - 1 - cell;
  }

  /** How many lines lie between a cell and the nearer of a colour's edges. */
  linesFromEdge(cell: i32, colour: i32): i32 {
    if (colour == BLACK) return min(cell, this.rotated(cell)) / this.columns;
    return min(cell % this.columns, this.rotated(cell) % this.columns);
  }

  private link(cell: i32, direction: i32, rows: i32): void {
    const column = (cell % this.columns) + loadAt<i8>(COLUMN_STEPS, direction, DIRECTIONS);
    const row = cell / this.columns + loadAt<i8>(ROW_STEPS, direction, DIRECTIONS);
    let neighbour = OFF_BOARD;
    if (row < 0 || row >= rows) {
      add(this.rimOf(BLACK, row < 0 ? 0 : 1), cell);
      this.emptyRings[cell] |= <u16>ringBit(BLACK, direction);
    } else if (column < 0 || column >= this.columns) {
      add(this.rimOf(WHITE, column < 0 ? 0 : 1), cell);
      this.emptyRings[cell] |= <u16>ringBit(WHITE, direction);
    } else {
      neighbour = row * this.columns + column;
      add(this.neighboursOf(cell), neighbour);
    }
    this.neighbours[cell * DIRECTIONS + direction] = <u16>neighbour;
  }
}
