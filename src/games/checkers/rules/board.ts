// The squares of the board, as numbered in position.ts, and what may stand on them.
import { InputError, requireInteger } from '../../../base/errors.js';
import type { Side } from '../../../game/game.js';
import { MAX_PIECES_A_SIDE } from '../../../base/limits.js';
import type { Board } from './position.js';

export const SQUARE_COUNT = 32;
export const SQUARES: readonly number[] = Array.from({ length: SQUARE_COUNT }, (_, bit) => bit + 1);
export const COLOURS = { first: 'Black', second: 'White' } as const;

/** Where each side's men are crowned. */
export const CROWNING_ROW = { first: 0xf0000000, second: 0x0000000f } as const;

export interface Piece {
  readonly side: Side;
  readonly king: boolean;
}

export function bitOf(square: number): number {
  return 1 << (square - 1);
}

export function lowestSquare(set: number): number {
  return SQUARE_COUNT - Math.clz32(set & -set);
}

/** The squares of a set, ascending. */
export function squaresOf(set: number): number[] {
  const squares = [];
  for (let rest = set; rest; rest &= rest - 1) squares.push(lowestSquare(rest));
  return squares;
}

/** From 0 to 7, counted from the top left of the diagram in position.ts. */
export function coordinatesOf(square: number): { row: number; column: number } {
  const row = (square - 1) >> 2;
  return { row, column: ((square - 1) % 4) * 2 + (row % 2 === 0 ? 1 : 0) };
}

/** 0 off the board and on a light square. */
export function squareAt(row: number, column: number): number {
  const onBoard = row >= 0 && row < 8 && column >= 0 && column < 8;
  return onBoard && (row + column) % 2 === 1 ? row * 4 + (column >> 1) + 1 : 0;
}

export function piecesOf(board: Board, side: Side): number {
  return side === 'first' ? board.black : board.white;
}

export function pieceAt({ black, white, kings }: Board, square: number): Piece | null {
  const bit = bitOf(square);
  if (!((black | white) & bit)) return null;
  return { side: black & bit ? 'first' : 'second', king: (kings & bit) !== 0 };
}

export function sameBoard(one: Board, other: Board): boolean {
  return (
    one.black === other.black &&
    one.white === other.white &&
    one.kings === other.kings &&
    one.toMove === other.toMove
  );
}

export function checkBoard(board: Board): void {
  for (const set of ['black', 'white', 'kings'] as const) {
    requireInteger(set, board?.[set], 0, 2 ** SQUARE_COUNT - 1);
  }
  const { black, white, kings, toMove } = board;
  if (toMove !== 'first' && toMove !== 'second') {
    throw new InputError('toMove must be "first" or "second"');
  }
  const [shared] = squaresOf(black & white);
  if (shared) throw new InputError(`both sides have a piece on ${shared}`);
  const [bare] = squaresOf(kings & ~(black | white));
  if (bare) throw new InputError(`the king on ${bare} belongs to neither side`);
  for (const side of ['first', 'second'] as const) {
    const pieces = piecesOf(board, side);
    const [uncrowned] = squaresOf(pieces & ~kings & CROWNING_ROW[side]);
    if (uncrowned) {
      throw new InputError(
        `${COLOURS[side]} has an uncrowned man on ${uncrowned}, its crowning row`,
      );
    }
    const count = squaresOf(pieces).length;
    if (count > MAX_PIECES_A_SIDE) {
      throw new InputError(
        `${COLOURS[side]} has ${count} pieces; the most is ${MAX_PIECES_A_SIDE}`,
      );
    }
  }
}
