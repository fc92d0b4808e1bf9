// How cells are named on the line.
//
// The Hex edition of LizzieYzy draws its board on a Go grid of twice the size, and names the points
// of that grid. Counted from 0 at the top left, the cell in column c and row r is (2c + r + 1, 2r + 1).
//
//     . . . . . .
//     . a . b . .     a1 is (1,1) or B4, and b1 is (3,1) or D4
//     . . . . . .
//     . . a . b .     a2 is (2,3) or C2
//     . . . . . .
import { InputError, quote } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';
import type { Size } from '../rules/board.js';
import { cellIndex, cellName } from '../rules/position.js';

export interface Notation {
  /** The usual name of a cell. Any other word is left as it is. */
  read(size: Size, text: string): string;
  write(size: Size, move: Move): string;
}

export const USUAL_NOTATION: Notation = { read: (_, text) => text, write: (_, move) => move };

const GO_LETTERS = 'abcdefghjklmnopqrstuvwxyz';

/** Go's rows count from 1 at the bottom. */
function pointOf({ rows }: Size, text: string): number[] | undefined {
  const [, letter, number] = /^([a-z])(\d+)$/.exec(text.toLowerCase()) ?? [];
  if (letter) return [GO_LETTERS.indexOf(letter), 2 * rows + 1 - Number(number)];
  return /^\((\d+),(\d+)\)$/.exec(text)?.slice(1).map(Number);
}

function isLine(line: number, count: number): boolean {
  return Number.isInteger(line) && line >= 0 && line < count;
}

export const LIZZIEYZY_NOTATION: Notation = {
  read(size, text) {
    const point = pointOf(size, text);
    if (!point) return text;
    const { columns, rows } = size;
    const row = (point[1] - 1) / 2;
    const column = (point[0] - row - 1) / 2;
    if (isLine(row, rows) && isLine(column, columns))
      return cellName(columns, row * columns + column);
    throw new InputError(`illegal move: ${quote(text)} is no cell of LizzieYzy's grid`);
  },
  write({ columns }, move) {
    if (!/\d$/.test(move)) return move;
    const cell = cellIndex(columns, move);
    const row = Math.floor(cell / columns);
    return `(${2 * (cell % columns) + row + 1},${2 * row + 1})`;
  },
};
