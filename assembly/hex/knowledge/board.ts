// A position, with the ring of each cell kept up to date for the local patterns.
import { Arena } from '../../common/arena';
import { addressOf, loadAt } from '../../common/memory';
import { BLACK, EMPTY, placeOf, WHITE } from '../colours';
import { add, CellSet, clear, first, has, next, remove, SET_BYTES, setAt } from './cell-set';
import { Grid, OFF_BOARD } from './grid';
import { Patterns, ringBit } from './patterns';

/** `OFF_BOARD` has a ring too, so that no update needs a test. They fill whole vectors. */
const RING_COUNT: i32 = OFF_BOARD + 8;
const SETS_OFFSET: usize = 16;
const RINGS_OFFSET: usize = SETS_OFFSET + 3 * SET_BYTES;
export const BOARD_BYTES: usize = RINGS_OFFSET + 2 * RING_COUNT;

/** In memory: the fields, the black, white and empty cells, then the rings. */
@unmanaged
export class Board {
  grid: Grid;
  private patterns: Patterns;

  /** An empty board. */
  static create(arena: Arena, grid: Grid, patterns: Patterns): Board {
    const board = arena.make<Board>(BOARD_BYTES);
    board.grid = grid;
    board.patterns = patterns;
    board.reset();
    return board;
  }

  /** Room for a board. It is nothing until `copyFrom`. */
  static spare(arena: Arena): Board {
    return changetype<Board>(arena.take(BOARD_BYTES));
  }

  @inline stones(colour: i32): CellSet {
    return setAt(changetype<usize>(this) + SETS_OFFSET, placeOf(colour), 2);
  }

  @inline get empty(): CellSet {
    return changetype<usize>(this) + SETS_OFFSET + 2 * SET_BYTES;
  }

  @inline ring(cell: i32): i32 {
    return load<u16>(this.ringAt(cell));
  }

  @inline isFragile(cell: i32): bool {
    return this.patterns.isFragile(this.ring(cell));
  }

  @inline isDead(cell: i32): bool {
    return this.patterns.isDead(this.ring(cell));
  }

  @inline killersOf(cell: i32, colour: i32): i32 {
    return this.patterns.killers(this.ring(cell), colour);
  }

  copyFrom(other: Board): void {
    // On shared memory, memory.copy is a slow call into the runtime.
    const bytes = RINGS_OFFSET + 2 * other.grid.cellCount;
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      v128.store(changetype<usize>(this) + offset, v128.load(changetype<usize>(other) + offset));
    }
  }

  /** Takes all stones off. */
  reset(): void {
    clear(this.stones(BLACK));
    clear(this.stones(WHITE));
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      add(this.empty, cell);
      store<u16>(this.ringAt(cell), this.grid.emptyRings[cell]);
    }
  }

  /** Sets up a position from an array of one byte a cell. */
  setUp(cells: usize): void {
    this.reset();
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      const stone = <i32>loadAt<u8>(cells, cell, this.grid.cellCount);
      if (stone != EMPTY) this.place(cell, stone);
    }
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
    if (this.grid.isLocal) return false;
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      const turned = this.grid.rotated(cell);
      if (has(this.stones(BLACK), cell) != has(this.stones(BLACK), turned)) return false;
      if (has(this.stones(WHITE), cell) != has(this.stones(WHITE), turned)) return false;
    }
    return true;
  }

  @inline private ringAt(cell: i32): usize {
    return addressOf<u16>(changetype<usize>(this) + RINGS_OFFSET, cell, RING_COUNT);
  }

  @inline private toggleRingBit(cell: i32, bit: i32): void {
    store<u16>(this.ringAt(cell), this.ring(cell) ^ bit);
  }

  @inline private toggleInRings(cell: i32, colour: i32): void {
    const grid = this.grid;
    const bit = ringBit(colour, 0);
    this.toggleRingBit(grid.neighbourOf(cell, 0), bit << 3);
    this.toggleRingBit(grid.neighbourOf(cell, 1), bit << 4);
    this.toggleRingBit(grid.neighbourOf(cell, 2), bit << 5);
    this.toggleRingBit(grid.neighbourOf(cell, 3), bit);
    this.toggleRingBit(grid.neighbourOf(cell, 4), bit << 1);
    this.toggleRingBit(grid.neighbourOf(cell, 5), bit << 2);
  }
}
