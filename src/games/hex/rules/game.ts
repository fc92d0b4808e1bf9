import type { Game } from '../../../game/game.js';
import { COLOURS } from './board.js';
import { hexCustoms } from './customs.js';
import { draw } from './draw.js';
import { formatPosition, parsePosition } from './notation.js';
import type { HexPosition } from './position.js';
import { checkPosition, legalMoves, outcome, parseMove, play, start } from './rules.js';

export { cellsWith, neighbours, parseCell, parseSize, stoneOf, winningChain } from './board.js';
export { FORFEIT, PASS, RESIGN, swapMove } from './rules.js';

/**
 * `legalMoves` lists the empty cells and one form of the swap. `parseMove` and `play` also take
 * the other form, `pass`, `resign` and `forfeit`.
 */
export const hex: Game<HexPosition> = {
  id: 'hex',
  title: 'Hex',
  sides: COLOURS,
  customs: hexCustoms,
  start,
  toMove: (position) => position.toMove,
  legalMoves,
  play,
  outcome,
  parseMove,
  checkPosition,
  parsePosition,
  formatPosition,
  draw,
};
