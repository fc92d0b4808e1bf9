import type { Side } from '../../../src/game/game.js';
import { neighbours, stoneOf } from '../../../src/games/hex/rules/board.js';
import { EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';

export interface ShortestPath {
  /** From the side's first edge to its last. */
  readonly cells: readonly number[];
  /** How many of them are still empty. */
  readonly needed: number;
}

const FROM_EDGE = -1;

/** The way across that needs the fewest new stones, or `null` if the other side has cut them all. */
export function shortestPath(position: HexPosition, side: Side): ShortestPath | null {
  const { columns, rows, cells } = position;
  const lineOf = (cell: number): number =>
    side === 'first' ? Math.floor(cell / columns) : cell % columns;
  const lastLine = (side === 'first' ? rows : columns) - 1;

  // A breadth-first search in rounds: a side's own stones join the round, empty cells the next.
  const cameFrom = new Map<number, number>();
  const rounds: number[][] = [[], []];
  const reach = (cell: number, from: number, round: number): void => {
    if (cameFrom.has(cell) || (cells[cell] !== EMPTY && cells[cell] !== stoneOf(side))) return;
    cameFrom.set(cell, from);
    (rounds[round + (cells[cell] === EMPTY ? 1 : 0)] ??= []).push(cell);
  };
  // Of equal paths, one through the middle of the board is the easiest to follow.
  const firstLine = [...cells.keys()].filter((cell) => lineOf(cell) === 0);
  const middle = firstLine[firstLine.length >> 1];
  firstLine.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  for (const cell of firstLine) reach(cell, FROM_EDGE, 0);

  for (const [needed, round] of rounds.entries()) {
    for (const cell of round) {
      if (lineOf(cell) === lastLine) {
        const path = [];
        for (let at = cell; at !== FROM_EDGE; at = cameFrom.get(at)!) path.unshift(at);
        return { cells: path, needed };
      }
      for (const next of neighbours(position, cell)) reach(next, cell, needed);
    }
  }
  return null;
}
