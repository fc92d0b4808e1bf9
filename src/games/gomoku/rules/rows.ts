// The straight lines of the board.
import { EMPTY, type GomokuPosition, type Rules, type Stone } from './position.js';

export type Direction = readonly [across: number, down: number];

export const DIRECTIONS: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** The cell so many steps away, or -1 beyond the edge. */
export function stepFrom(size: number, cell: number, direction: Direction, steps: number): number {
  const x = (cell % size) + direction[0] * steps;
  const y = Math.floor(cell / size) + direction[1] * steps;
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : -1;
}

/** The unbroken row, in order, that `stone` on `cell` would be part of. */
export function rowThrough(
  { size, cells }: GomokuPosition,
  cell: number,
  direction: Direction,
  stone: Stone,
): number[] {
  const row = [cell];
  const stoneAt = (steps: number): number => stepFrom(size, cell, direction, steps);
  for (let steps = 1; cells[stoneAt(steps)] === stone; steps++) row.push(stoneAt(steps));
  for (let steps = -1; cells[stoneAt(steps)] === stone; steps--) row.unshift(stoneAt(steps));
  return row;
}

export function isWinningLength({ row, exact }: Rules, length: number): boolean {
  return exact ? length === row : length >= row;
}

/** Every row that wins. A position that was played to has them in one colour only. */
export function winningRows(position: GomokuPosition): number[][] {
  const { size, cells } = position;
  const rows: number[][] = [];
  cells.forEach((stone, cell) => {
    if (stone === EMPTY) return;
    for (const direction of DIRECTIONS) {
      const neighbour = (steps: number): number => stepFrom(size, cell, direction, steps);
      if (cells[neighbour(1)] !== stone || cells[neighbour(-1)] === stone) continue;
      const row = rowThrough(position, cell, direction, stone);
      if (isWinningLength(position, row.length)) rows.push(row);
    }
  });
  return rows;
}

/** For each cell, how many of the empty board's winning lines pass through it. */
export function linesThroughCells({ size, row }: Rules): number[] {
  const counts = new Array<number>(size * size).fill(0);
  counts.forEach((_, first) => {
    for (const direction of DIRECTIONS) {
      if (stepFrom(size, first, direction, row - 1) < 0) continue;
      for (let steps = 0; steps < row; steps++) counts[stepFrom(size, first, direction, steps)]++;
    }
  });
  return counts;
}
