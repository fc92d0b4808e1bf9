// The shape of a board of one size, and what each colour has to join. It is fixed before a search.
import { Arena, Span } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { BLACK, placeOf, WHITE } from '../colours';
import {
  add,
  CellSet,
  CellSets,
  clear,
  copy,
  has,
  newSet,
  NO_CELL,
  SET_CAPACITY,
} from './cell-set';
import { subtract } from './cell-set';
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
  /** After `narrowTo`: it is not the whole game, and these stones are what Black has to join. */
  isLocal: bool;
  ends: CellSet;

  private columns: i32;
  private neighbours: Span<u16>;
  private neighbourSets: CellSets;
  private joinedSets: CellSets;
  private rims: CellSets;
  private fence: CellSet;

  static create(arena: Arena, columns: i32, rows: i32): Grid {
    const grid = arena.make<Grid>();
    grid.cellCount = columns * rows;
    grid.emptyRings = arena.span<u16>(grid.cellCount);
    grid.columns = columns;
    grid.neighbours = arena.span<u16>(DIRECTIONS * grid.cellCount);
    grid.neighbourSets = CellSets.create(arena, grid.cellCount);
    grid.neighbourSets.clear();
    grid.joinedSets = CellSets.create(arena, 2 * grid.cellCount);
    grid.ends = newSet(arena);
    grid.fence = newSet(arena);
    grid.rims = CellSets.create(arena, 4);
    grid.rims.clear();
    for (let cell = 0; cell < grid.cellCount; cell++) {
      for (let direction = 0; direction < DIRECTIONS; direction++) grid.link(cell, direction, rows);
      copy(grid.joinedTo(cell, BLACK), grid.neighboursOf(cell));
      copy(grid.joinedTo(cell, WHITE), grid.neighboursOf(cell));
    }
    return grid;
  }

  /**
   * Makes it the game in which Black has to join the stone `lower` to the stone `upper`, or to the
   * north edge if that is NO_CELL, and White has to prevent it.
   *
   *     W W | W W      A fence runs from each stone straight to the rim. It parts the rim in two,
   *     W . U . W      and a white chain from one part to the other that keeps off the fence cuts.
   *     W . . . W      That is what White's connections look for. White may also cut by a ring
   *     W . L . W      round a stone, which only the stones themselves show (graph.ts).
   *     W W | W W
   */
  narrowTo(upper: i32, lower: i32): void {
    const columns = this.columns;
    const fence = this.fence;
    this.isLocal = true;
    clear(this.rimOf(BLACK, 1));
    this.fenceOff(lower, 1, columns);
    if (upper != NO_CELL) {
      clear(this.rimOf(BLACK, 0));
      this.fenceOff(upper, 0, -columns);
    }
    for (let cell = 0; cell < this.cellCount; cell++) {
      if (has(fence, cell)) clear(this.joinedTo(cell, WHITE));
      else subtract(this.joinedTo(cell, WHITE), this.neighboursOf(cell), fence);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const isNorth = cell < columns && loadAt<i8>(ROW_STEPS, direction, DIRECTIONS) < 0;
        if (this.neighbourOf(cell, direction) != OFF_BOARD || (isNorth && upper < 0)) continue;
        this.emptyRings[cell] &= ~(<u16>ringBit(BLACK, direction));
        this.emptyRings[cell] |= <u16>ringBit(WHITE, direction);
      }
    }
    subtract(this.rimOf(WHITE, 0), this.rimOf(WHITE, 0), fence);
    subtract(this.rimOf(WHITE, 1), this.rimOf(WHITE, 1), fence);
  }

  @inline neighbourOf(cell: i32, direction: i32): i32 {
    return this.neighbours[cell * DIRECTIONS + direction];
  }

  @inline neighboursOf(cell: i32): CellSet {
    return this.neighbourSets.at(cell);
  }

  /** The neighbours that a colour's connections may use. */
  @inline joinedTo(cell: i32, colour: i32): CellSet {
    return this.joinedSets.at(2 * cell + placeOf(colour));
  }

  /** The cells along edge 0 (north, west) or edge 1 (south, east) of a colour. */
  @inline rimOf(colour: i32, edge: i32): CellSet {
    return this.rims.at(2 * placeOf(colour) + edge);
  }

  /** The cell that a half turn of the board puts in this one's place. */
  @inline rotated(cell: i32): i32 {
    return this.cellCount - 1 - cell;
  }

  /** 1 for neighbours, and 3 for the ends of a bridge. */
  squaredDistance(a: i32, b: i32): i32 {
    const down = a / this.columns - b / this.columns;
    const across = a - b - down * this.columns;
    return across * across + across * down + down * down;
  }

  /** How many lines lie between a cell and the nearer of a colour's edges. */
  linesFromEdge(cell: i32, colour: i32): i32 {
    if (colour == BLACK) return min(cell, this.rotated(cell)) / this.columns;
    return min(cell % this.columns, this.rotated(cell) % this.columns);
  }

  /** Makes a stone Black's `edge`, and gives White the row at which its fence ends. */
  private fenceOff(stone: i32, edge: i32, step: i32): void {
    add(this.ends, stone);
    add(this.rimOf(BLACK, edge), stone);
    let last = stone;
    for (let cell = stone; <u32>cell < <u32>this.cellCount; cell += step) {
      add(this.fence, (last = cell));
    }
    const rowStart = last - (last % this.columns);
    for (let cell = rowStart; cell < rowStart + this.columns; cell++) {
      add(this.rimOf(WHITE, <i32>(cell > last)), cell);
    }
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
