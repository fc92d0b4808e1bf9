// The position that a thread is looking at, on a grid with a border.
//
// A *cell* is y * columns + x, as everywhere in the project. A *point* is its place on this grid,
// where the border is made of stones of the side that owns it, so every cell has six neighbours at
// fixed offsets. One column of points serves as both of White's edges. The points of 3×3:
//
//      .  B  B  B                 .  1  2  3
//       W  a1 b1 c1                4  5  6  7
//        W  a2 b2 c2                8  9 10 11
//         W  a3 b3 c3               12 13 14 15
//          W  B  B  B                16 17 18 19
import { Arena, Span } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { BLACK, EMPTY, opponentOf, WHITE } from '../colours';

export const MAX_CELLS = 19 * 19;
/** Vector loops take four points at once, so they may run this far past the end. */
const SPARE_POINTS = 4;

/** The edges of the board, as bits. Black joins north to south, and White west to east. */
export const NORTH = 0;
export const SOUTH = 1;
export const WEST = 2;
export const EAST = 3;
export const EDGES = 4;

@unmanaged
export class Board {
  columns: i32;
  rows: i32;
  cellCount: i32;
  stride: i32;
  pointCount: i32;
  /** The cells lie from `firstPoint` up to `endPoint`, with White's border among them. */
  firstPoint: i32;
  endPoint: i32;
  toMove: i32;

  private stones: Span<u8>;
  private points: Span<u16>;
  private edges: Span<u8>;
  private chain: Span<u16>;
  private inChain: Span<bool>;

  static create(arena: Arena, columns: i32, rows: i32): Board {
    const board = arena.make<Board>();
    board.columns = columns;
    board.rows = rows;
    board.cellCount = columns * rows;
    board.stride = columns + 1;
    board.firstPoint = board.stride + 1;
    board.endPoint = (rows + 1) * board.stride;
    board.pointCount = (rows + 2) * board.stride + SPARE_POINTS;
    board.stones = arena.span<u8>(board.pointCount);
    board.points = arena.span<u16>(board.cellCount);
    board.edges = arena.span<u8>(board.pointCount);
    board.chain = arena.span<u16>(board.cellCount);
    board.inChain = arena.span<bool>(board.pointCount);
    board.drawGrid();
    return board;
  }

  @inline pointOf(cell: i32): i32 {
    return this.points[cell];
  }

  @inline stoneAt(point: i32): i32 {
    return this.stones[point];
  }

  @inline stoneOn(cell: i32): i32 {
    return this.stoneAt(this.pointOf(cell));
  }

  /** The set of edges that a point lies on. */
  @inline edgesAt(point: i32): i32 {
    return this.edges[point];
  }

  /** The offset to a neighbour. Directions 0 to 5 go round the cell, beginning in the east. */
  stepTowards(direction: i32): i32 {
    const axis = direction % 3;
    const step = axis == 0 ? 1 : axis == 1 ? this.stride : this.stride - 1;
    return direction % 6 < 3 ? step : -step;
  }

  /** Sets up a position from an array of one byte a cell. */
  setUp(cells: usize, mover: i32): void {
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.stones[this.pointOf(cell)] = loadAt<u8>(cells, cell, this.cellCount);
    }
    this.toMove = mover;
  }

  @inline play(cell: i32): void {
    assert(this.stoneOn(cell) == EMPTY, 'the cell is taken');
    this.stones[this.pointOf(cell)] = <u8>this.toMove;
    this.toMove = opponentOf(this.toMove);
  }

  @inline undo(cell: i32): void {
    this.stones[this.pointOf(cell)] = <u8>EMPTY;
    this.toMove = opponentOf(this.toMove);
  }

  /** Whether the chain of the stone on `cell` joins its owner's edges. */
  connects(cell: i32): bool {
    const colour = this.stoneOn(cell);
    const chain = this.chain;
    const inChain = this.inChain;
    inChain.clear();
    chain[0] = <u16>this.pointOf(cell);
    inChain[this.pointOf(cell)] = true;
    let touched = 0;
    for (let visited = 0, length = 1; visited < length; visited++) {
      const point = <i32>chain[visited];
      touched |= this.edgesAt(point);
      for (let direction = 0; direction < 6; direction++) {
        const next = point + this.stepTowards(direction);
        if (this.stoneAt(next) != colour || inChain[next]) continue;
        if (next < this.firstPoint || next >= this.endPoint || next % this.stride == 0) continue;
        inChain[next] = true;
        chain[length++] = <u16>next;
      }
    }
    const goal = colour == BLACK ? (1 << NORTH) | (1 << SOUTH) : (1 << WEST) | (1 << EAST);
    return (touched & goal) == goal;
  }

  private drawGrid(): void {
    for (let point = 1; point < this.pointCount - SPARE_POINTS; point++) {
      this.stones[point] = <u8>(point % this.stride == 0 ? WHITE : BLACK);
    }
    for (let cell = 0; cell < this.cellCount; cell++) {
      const x = cell % this.columns;
      const y = cell / this.columns;
      const point = this.firstPoint + y * this.stride + x;
      const blackEdges = (i32(y == 0) << NORTH) | (i32(y == this.rows - 1) << SOUTH);
      const whiteEdges = (i32(x == 0) << WEST) | (i32(x == this.columns - 1) << EAST);
      this.points[cell] = <u16>point;
      this.edges[point] = <u8>(blackEdges | whiteEdges);
    }
  }
}
