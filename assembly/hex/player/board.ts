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
import { loadAt, storeAt } from '../../common/memory';
import { reserve } from './scratch';

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

export const MAX_CELLS = 19 * 19;
/** Vector loops take four points at once, so they may run this far past the end. */
const SPARE_POINTS = 4;

/** The edges of the board, as bits. Black joins north to south, and White west to east. */
export const NORTH = 0;
export const SOUTH = 1;
export const WEST = 2;
export const EAST = 3;
export const EDGES = 4;

export let columns = 0;
export let rows = 0;
export let cellCount = 0;
export let stride = 0;
export let pointCount = 0;
/** The cells lie from `firstPoint` up to `endPoint`, with White's border among them. */
export let firstPoint = 0;
export let endPoint = 0;
export let toMove = BLACK;

let stones: usize = 0;
let points: usize = 0;
let edges: usize = 0;
let chain: usize = 0;
let inChain: usize = 0;

/** @inline */
export function opponentOf(colour: i32): i32 {
  return BLACK + WHITE - colour;
}

/** @inline */
export function pointOf(cell: i32): i32 {
  return loadAt<u16>(points, cell, cellCount);
}

/** @inline */
export function stoneAt(point: i32): i32 {
  return loadAt<u8>(stones, point, pointCount);
}

/** The set of edges that a point lies on. @inline */
export function edgesAt(point: i32): i32 {
  return loadAt<u8>(edges, point, pointCount);
}

/** The offset to a neighbour. Directions 0 to 5 go round the cell, beginning in the east. */
export function stepTowards(direction: i32): i32 {
  const axis = direction % 3;
  const step = axis == 0 ? 1 : axis == 1 ? stride : stride - 1;
  return direction % 6 < 3 ? step : -step;
}

export function attachBoard(width: i32, height: i32): void {
  columns = width;
  rows = height;
  cellCount = columns * rows;
  stride = columns + 1;
  firstPoint = stride + 1;
  endPoint = (rows + 1) * stride;
  pointCount = (rows + 2) * stride + SPARE_POINTS;
  stones = reserve<u8>(pointCount);
  edges = reserve<u8>(pointCount);
  inChain = reserve<u8>(pointCount);
  points = reserve<u16>(cellCount);
  chain = reserve<u16>(cellCount);

  for (let point = 1; point < pointCount - SPARE_POINTS; point++) {
    storeAt<u8>(stones, point, pointCount, point % stride == 0 ? <u8>WHITE : <u8>BLACK);
  }
  for (let cell = 0; cell < cellCount; cell++) {
    const x = cell % columns;
    const y = cell / columns;
    const point = firstPoint + y * stride + x;
    const blackEdges = (i32(y == 0) << NORTH) | (i32(y == rows - 1) << SOUTH);
    const whiteEdges = (i32(x == 0) << WEST) | (i32(x == columns - 1) << EAST);
    storeAt<u16>(points, cell, cellCount, <u16>point);
    storeAt<u8>(edges, point, pointCount, <u8>(blackEdges | whiteEdges));
  }
}

/** Sets up a position from an array of one byte a cell. */
export function setUp(cells: usize, mover: i32): void {
  for (let cell = 0; cell < cellCount; cell++) {
    storeAt<u8>(stones, pointOf(cell), pointCount, loadAt<u8>(cells, cell, cellCount));
  }
  toMove = mover;
}

/** @inline */
export function play(cell: i32): void {
  assert(stoneAt(pointOf(cell)) == EMPTY, 'the cell is taken');
  storeAt<u8>(stones, pointOf(cell), pointCount, <u8>toMove);
  toMove = opponentOf(toMove);
}

/** @inline */
export function undo(cell: i32): void {
  storeAt<u8>(stones, pointOf(cell), pointCount, <u8>EMPTY);
  toMove = opponentOf(toMove);
}

/** Whether the chain of the stone on `cell` joins its owner's edges. */
export function connects(cell: i32): bool {
  const colour = stoneAt(pointOf(cell));
  memory.fill(inChain, 0, pointCount);
  storeAt<u16>(chain, 0, cellCount, <u16>pointOf(cell));
  storeAt<u8>(inChain, pointOf(cell), pointCount, 1);
  let touched = 0;
  for (let visited = 0, length = 1; visited < length; visited++) {
    const point = <i32>loadAt<u16>(chain, visited, cellCount);
    touched |= edgesAt(point);
    for (let direction = 0; direction < 6; direction++) {
      const next = point + stepTowards(direction);
      if (stoneAt(next) != colour || loadAt<u8>(inChain, next, pointCount)) continue;
      if (next < firstPoint || next >= endPoint || next % stride == 0) continue;
      storeAt<u8>(inChain, next, pointCount, 1);
      storeAt<u16>(chain, length++, cellCount, <u16>next);
    }
  }
  const goal = colour == BLACK ? (1 << NORTH) | (1 << SOUTH) : (1 << WEST) | (1 << EAST);
  return (touched & goal) == goal;
}
