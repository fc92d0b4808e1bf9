import type { Game } from '../../../game/game.js';
import { COLOURS } from './board.js';
import { checkersCustoms } from './customs.js';
import { draw } from './draw.js';
import { formatFen, parseFen } from './fen.js';
import { parseMove } from './notation.js';
import type { CheckersPosition } from './position.js';
import {
  checkPosition,
  formatRoute,
  legalRoutes,
  moveDetails,
  outcome,
  playRoute,
  START,
} from './rules.js';

export { coordinatesOf, pieceAt, squareAt, squaresOf } from './board.js';
export { moveDetails } from './rules.js';

export const checkers: Game<CheckersPosition> = {
  id: 'checkers',
  title: 'Checkers',
  sides: COLOURS,
  customs: checkersCustoms,
  start: ({ fen } = {}) => (fen === undefined ? START : parseFen(fen)),
  toMove: (position) => position.toMove,
  legalMoves: (position) => legalRoutes(position).map(formatRoute),
  play: (position, move) => playRoute(position, moveDetails(move).path),
  outcome,
  parseMove,
  checkPosition,
  parsePosition: parseFen,
  formatPosition: formatFen,
  draw,
};
