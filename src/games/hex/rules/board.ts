// The Hex board as a graph: sizes, neighbours and chains.
import { InputError, quote } from '../../../base/errors.js';
import type { Side } from '../../../game/game.js';
import { MAX_HEX_SIZE } from '../../../base/limits.js';
import { plainSigns } from '../../../base/text.js';
import { COLOURS, stoneOf } from '../../../game/stones.js';
import { cellIndex, cellName, type HexPosition, type Stone } from './position.js';

export { COLOURS, stoneOf };

export type Size = Pick<HexPosition, 'columns' | 'rows'>;

export const DEFAULT_SIZE = '11';

const DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

/** `11`, `7x9` or SGF's `7:9`. */
export function parseSize(text: string): Size {
  const match = /^(\d+)(?:\s*[x:]\s*(\d+))?$/i.exec(plainSigns(text).trim());
  if (!match) throw new InputError(`${quote(text)} is no board size: write 11, or 7x9`);
  const size = { columns: Number(match[1]), rows: Number(match[2] ?? match[1]) };
  if ([size.columns, size.rows].some((length) => length < 1 || length > MAX_HEX_SIZE)) {
    throw new InputError(`a board has 1 to ${MAX_HEX_SIZE} columns and rows, not ${quote(text)}`);
  }
  return size;
}

export function formatSize({ columns, rows }: Size, separator = 'x'): string {
  return columns === rows ? `${columns}` : `${columns}${separator}${rows}`;
}

/** The index of a cell as a person writes it. */
export function parseCell({ columns, rows }: Size, text: string): number {
  const match = /^([a-z])(\d+)$/.exec(text.trim().toLowerCase());
  if (!match) throw new InputError(`${quote(text)} is no cell: write a letter and a number, as c3`);
  const row = Number(match[2]);
  if (cellIndex(columns, `${match[1]}1`) >= columns || row < 1 || row > rows) {
    throw new InputError(`${quote(text)} is off the ${columns}×${rows} board`);
  }
  return cellIndex(columns, match[0]);
}

/** The names of the cells that hold `stone`, row by row. */
export function cellsWith({ columns, cells }: HexPosition, stone: Stone): string[] {
  const names = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === stone) names.push(cellName(columns, cell));
  }
  return names;
}

/** The cells that touch `cell`, clockwise from the one above it. */
export function neighbours({ columns, rows }: Size, cell: number): number[] {
  const touching = [];
  for (const [right, down] of DIRECTIONS) {
    const column = (cell % columns) + right;
    const row = Math.floor(cell / columns) + down;
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      touching.push(row * columns + column);
    }
  }
  return touching;
}

function shortestChain(position: HexPosition, side: Side): number[] | null {
  const { columns, rows, cells } = position;
  const stone = stoneOf(side);
  const lastLine = (side === 'first' ? rows : columns) - 1;
  const lineOf = (cell: number) => (side === 'first' ? Math.floor(cell / columns) : cell % columns);
  const FROM_EDGE = -1;

  // A breadth-first search: the map is its own queue, since iteration sees later entries.
  const cameFrom = new Map<number, number>();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === stone && lineOf(cell) === 0) cameFrom.set(cell, FROM_EDGE);
  }
  for (const cell of cameFrom.keys()) {
    if (lineOf(cell) === lastLine) {
      const chain = [];
      for (let at = cell; at !== FROM_EDGE; at = cameFrom.get(at)!) chain.unshift(at);
      return chain;
    }
    for (const next of neighbours(position, cell)) {
      if (cells[next] === stone && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
  return null;
}

/** The winner's shortest chain from the first edge to the last, or `null` if nobody has joined. */
export function winningChain(position: HexPosition): { side: Side; cells: number[] } | null {
  for (const side of ['first', 'second'] as const) {
    const cells = shortestChain(position, side);
    if (cells) return { side, cells };
  }
  return null;
}
