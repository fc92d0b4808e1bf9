import type { Side } from '../../../game/game.js';
import type { Stone } from '../../../game/stones.js';

// Black joins the first row to the last, and White the first column to the last.
export { BLACK, cellIndex, cellName, EMPTY, WHITE, type Stone } from '../../../game/stones.js';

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
