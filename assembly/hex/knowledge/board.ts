// A position, with the ring of each cell kept up to date for the local patterns.
//
//       4   5        A ring holds a cell's six neighbours: bit d is a black stone in
//     3   *   0      direction d, and bit 6 + d a white one. Beyond the rim, the edges
//       2   1        count as stones of their owners.
import { addressOf, loadAt, storeAt } from '../../common/memory';
import { add, CellSet, first, has, next, remove, setAt } from './cell-set';
import { SET_BYTES, SET_CAPACITY } from './cell-set';
import { reserve, reserveSets } from './scratch';

export const BLACK: i32 = 0;
export const WHITE: i32 = 1;
export const DIRECTIONS: i32 = 6;
export const ALL_DIRECTIONS: i32 = (1 << DIRECTIONS) - 1;
/** Stands for every neighbour beyond the rim. It has a ring, so that no update needs a test. */
const OFF_BOARD: i32 = SET_CAPACITY;

const COLUMN_STEPS = memory.data<i8>([1, 0, -1, -1, 0, 1]);
const ROW_STEPS = memory.data<i8>([0, 1, 1, 0, -1, -1]);
const RING_COUNT: i32 = SET_CAPACITY + 8;
const RINGS_OFFSET: usize = 3 * SET_BYTES;
export const BOARD_BYTES: usize = RINGS_OFFSET + 2 * RING_COUNT;

export let cellCount: i32 = 0;
let columnCount: i32 = 0;
let neighbours: usize = 0;
let neighbourSets: usize = 0;
let rims: usize = 0;
let emptyBoard: usize = 0;

/** @inline */
export function opposite(direction: i32): i32 {
  return direction < 3 ? direction + 3 : direction - 3;
}

/** @inline */
export function neighbourOf(cell: i32, direction: i32): i32 {
  return loadAt<u16>(neighbours, cell * DIRECTIONS + direction, cellCount * DIRECTIONS);
}

/** @inline */
export function neighboursOf(cell: i32): CellSet {
  return setAt(neighbourSets, cell, cellCount);
}

/** The cells along edge 0 (north, west) or edge 1 (south, east) of a colour. @inline */
export function rimOf(colour: i32, edge: i32): CellSet {
  return setAt(rims, 2 * colour + edge, 4);
}

/** The cell that a half turn of the board puts in this one's place. @inline */
export function rotated(cell: i32): i32 {
  return cellCount - 1 - cell;
}

/** How many lines lie between a cell and the nearer of a colour's edges. */
export function linesFromEdge(cell: i32, colour: i32): i32 {
  if (colour == BLACK) return min(cell, rotated(cell)) / columnCount;
  return min(cell % columnCount, rotated(cell) % columnCount);
}

@unmanaged
export class Board {
  static reserve(): Board {
    return changetype<Board>(reserve(BOARD_BYTES));
  }

  @inline stones(colour: i32): CellSet {
    return setAt(changetype<usize>(this), colour, 2);
  }

  @inline get empty(): CellSet {
    return changetype<usize>(this) + 2 * SET_BYTES;
  }

  @inline ring(cell: i32): i32 {
    return loadAt<u16>(changetype<usize>(this) + RINGS_OFFSET, cell, RING_COUNT);
  }

  copyFrom(other: Board): void {
    // On shared memory, memory.copy is a slow call into the runtime.
    for (let offset: usize = 0; offset < RINGS_OFFSET + 2 * cellCount; offset += 16) {
      v128.store(changetype<usize>(this) + offset, v128.load(changetype<usize>(other) + offset));
    }
  }

  setUp(black: CellSet, white: CellSet): void {
    this.copyFrom(changetype<Board>(emptyBoard));
    this.placeAll(black, BLACK);
    this.placeAll(white, WHITE);
  }

  place(cell: i32, colour: i32): void {
    assert(has(this.empty, cell), 'the cell is taken');
    remove(this.empty, cell);
    add(this.stones(colour), cell);
    this.toggleInRings(cell, colour);
  }

  placeAll(cells: CellSet, colour: i32): void {
    for (let cell = first(cells); cell >= 0; cell = next(cells, cell)) this.place(cell, colour);
  }

  takeBack(cell: i32, colour: i32): void {
    assert(has(this.stones(colour), cell), 'there is no such stone');
    add(this.empty, cell);
    remove(this.stones(colour), cell);
    this.toggleInRings(cell, colour);
  }

  isSymmetric(): bool {
    for (let cell = 0; cell < cellCount; cell++) {
      if (has(this.stones(BLACK), cell) != has(this.stones(BLACK), rotated(cell))) return false;
      if (has(this.stones(WHITE), cell) != has(this.stones(WHITE), rotated(cell))) return false;
    }
    return true;
  }

  @inline toggleRingBit(cell: i32, bit: i32): void {
    const address = addressOf<u16>(changetype<usize>(this) + RINGS_OFFSET, cell, RING_COUNT);
    store<u16>(address, load<u16>(address) ^ (<u16>bit));
  }

  @inline private toggleInRings(cell: i32, colour: i32): void {
    const bit = 1 << (DIRECTIONS * colour);
    this.toggleRingBit(neighbourOf(cell, 0), bit << 3);
    this.toggleRingBit(neighbourOf(cell, 1), bit << 4);
    this.toggleRingBit(neighbourOf(cell, 2), bit << 5);
    this.toggleRingBit(neighbourOf(cell, 3), bit);
    this.toggleRingBit(neighbourOf(cell, 4), bit << 1);
    this.toggleRingBit(neighbourOf(cell, 5), bit << 2);
  }
}

export function attachBoard(columns: i32, rows: i32): void {
  cellCount = columns * rows;
  columnCount = columns;
  neighbours = reserve(2 * DIRECTIONS * cellCount);
  neighbourSets = reserveSets(cellCount);
  rims = reserveSets(4);
  emptyBoard = reserve(BOARD_BYTES);
  memory.fill(neighbours, 0, emptyBoard + BOARD_BYTES - neighbours);

  const board = changetype<Board>(emptyBoard);
  for (let cell = 0; cell < cellCount; cell++) {
    add(board.empty, cell);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const column = (cell % columns) + loadAt<i8>(COLUMN_STEPS, direction, DIRECTIONS);
      const row = cell / columns + loadAt<i8>(ROW_STEPS, direction, DIRECTIONS);
      let neighbour = OFF_BOARD;
      if (row < 0 || row >= rows) {
        add(rimOf(BLACK, row < 0 ? 0 : 1), cell);
        board.toggleRingBit(cell, 1 << direction);
      } else if (column < 0 || column >= columns) {
        add(rimOf(WHITE, column < 0 ? 0 : 1), cell);
        board.toggleRingBit(cell, 1 << (DIRECTIONS + direction));
      } else {
        neighbour = row * columns + column;
        add(neighboursOf(cell), neighbour);
      }
      storeAt<u16>(
        neighbours,
        cell * DIRECTIONS + direction,
        cellCount * DIRECTIONS,
        <u16>neighbour,
      );
    }
  }
}
