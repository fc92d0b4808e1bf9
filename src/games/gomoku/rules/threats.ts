// The fours and open threes on a board, for people to see.
// With another row than five, a "four" lacks one stone and a "three" two.
import type { Side } from '../../../game/game.js';
import { cellsWith, EMPTY, stoneOf, type GomokuPosition, type Stone } from './position.js';
import { DIRECTIONS, isWinningLength, rowThrough, stepFrom, type Direction } from './rows.js';

export interface Threat {
  readonly side: Side;
  readonly kind: 'four' | 'open three';
  /** Its stones, in their order along the line. */
  readonly stones: readonly number[];
  /** Where one more stone completes the row, or makes an open four of the three. */
  readonly keys: readonly number[];
}

/** The winning row that `stone` on `cell` would complete in this direction, if any. */
function completedBy(
  position: GomokuPosition,
  cell: number,
  direction: Direction,
  stone: Stone,
): number[] | null {
  if (position.cells[cell] !== EMPTY) return null;
  const row = rowThrough(position, cell, direction, stone);
  return isWinningLength(position, row.length) ? row : null;
}

/** What a stone on `cell` would turn into a row, or into two ways to complete one. */
function threatAt(
  position: GomokuPosition,
  cell: number,
  direction: Direction,
  side: Side,
): Threat | null {
  const { size, cells } = position;
  const stone = stoneOf(side);
  const threat = (kind: Threat['kind'], line: number[]): Threat => {
    const stones = [...new Set(line)].filter((each) => cells[each] === stone).sort((a, b) => a - b);
    return { side, kind, stones, keys: [cell] };
  };
  const row = completedBy(position, cell, direction, stone);
  if (row) return threat('four', row);

  // Only a stone on one of the two ends of the new one's run can make a row through it.
  const run = rowThrough(position, cell, direction, stone);
  const ends = [stepFrom(size, run[0], direction, -1), stepFrom(size, run.at(-1)!, direction, 1)];
  const rows = ends.map((end) => {
    if (cells[end] !== EMPTY) return null;
    const own = rowThrough(position, end, direction, stone);
    const joined = [...new Set([...run, ...own])];
    const isNew = !isWinningLength(position, own.length);
    return isNew && isWinningLength(position, joined.length) ? joined : null;
  });
  return rows[0] && rows[1] ? threat('open three', [...rows[0], ...rows[1]]) : null;
}

export function threatsOn(position: GomokuPosition): Threat[] {
  const found = new Map<string, Threat>();
  for (const cell of cellsWith(position, EMPTY)) {
    for (const side of ['first', 'second'] as const) {
      DIRECTIONS.forEach((direction, index) => {
        const threat = threatAt(position, cell, direction, side);
        if (!threat) return;
        const name = [threat.kind, index, threat.stones].join();
        found.set(name, { ...threat, keys: [...(found.get(name)?.keys ?? []), cell] });
      });
    }
  }
  return [...found.values()];
}
