// What the games of black and white stones on a grid share. A cell is `row * columns + column`.
import type { Side } from './game.js';

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export type Stone = typeof EMPTY | typeof BLACK | typeof WHITE;

export const COLOURS: Readonly<Record<Side, string>> = { first: 'Black', second: 'White' };

export function stoneOf(side: Side): Stone {
  return side === 'first' ? BLACK : WHITE;
}

const CODE_OF_A = 'a'.charCodeAt(0);

/** `a1` for cell 0. */
export function cellName(columns: number, cell: number): string {
  return String.fromCharCode(CODE_OF_A + (cell % columns)) + (Math.floor(cell / columns) + 1);
}

/** The cell of a canonical name. */
export function cellIndex(columns: number, name: string): number {
  return (Number(name.slice(1)) - 1) * columns + name.charCodeAt(0) - CODE_OF_A;
}
