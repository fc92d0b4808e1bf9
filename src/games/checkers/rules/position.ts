import type { Side } from '../../../game/game.js';

/**
 * Sets of squares as unsigned 32-bit numbers: square `n` is bit `n - 1`.
 * Black is the first side, starts on 1 to 12 and moves down this diagram.
 *
 *      .  1  .  2  .  3  .  4
 *      5  .  6  .  7  .  8  .
 *      .  9  . 10  . 11  . 12
 *     13  . 14  . 15  . 16  .
 *      . 17  . 18  . 19  . 20
 *     21  . 22  . 23  . 24  .
 *      . 25  . 26  . 27  . 28
 *     29  . 30  . 31  . 32  .
 */
export interface Board {
  readonly black: number;
  readonly white: number;
  /** The kings of both sides. */
  readonly kings: number;
  readonly toMove: Side;
}

/** Forty moves each with no capture and no move of a man draw the game. */
export const QUIET_PLIES_TO_DRAW = 80;

export interface CheckersPosition extends Board {
  /**
   * The boards before this one since the last capture or move of a man, oldest first: at most
   * the latest `QUIET_PLIES_TO_DRAW`. Both draw rules read it.
   */
  readonly history: readonly Board[];
}
