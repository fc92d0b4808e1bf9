import type { Side } from '../../../game/game.js';

export const EMPTY = 0;
/** The first side, which joins the first row to the last. */
export const BLACK = 1;
/** The second side, which joins the first column to the last. */
export const WHITE = 2;
export type Stone = typeof EMPTY | typeof BLACK | typeof WHITE;

export const SWAP_PIECES = 'swap-pieces';
export const SWAP_SIDES = 'swap-sides';

export interface HexPosition {
  readonly columns: number;
  readonly rows: number;
  /** One stone a cell, at `row * columns + column`. */
  readonly cells: readonly Stone[];
  /** A colour, whoever holds it: after `swap-sides` White is still to move. */
  readonly toMove: Side;
  /**
   * The pie rule is in force and not yet used up: the board is empty, or holds only the first
   * stone, which the side to move may take over.
   */
  readonly swap: boolean;
  /** The side that resigned or forfeited. */
  readonly resigned?: Side;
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
