import { nothing, svg } from 'lit';
import {
  COLOURS as SIDE_NAMES,
  pieceAt,
  squaresOf,
} from '../../../src/games/checkers/rules/board.js';
import { parseFen } from '../../../src/games/checkers/rules/fen.js';
import { parseMove } from '../../../src/games/checkers/rules/notation.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import { moveDetails, playRoute, START } from '../../../src/games/checkers/rules/rules.js';
import { lineFrom, recordAlong } from '../../../src/records/played-line.js';
import { boardPicture } from '../../analysis/drawing.js';
import type { Diagram } from '../../embed/embedded-game.js';
import { listPieces } from '../../embed/picture.js';
import {
  centreOf,
  drawLastMove,
  drawNumbers,
  drawPiece,
  drawSquares,
  VIEW_BOX,
} from './drawing.js';

/** Most diagrams are one of these, and need not load the reader of PDN. */
const PLAIN_FEN = /^[BW](:[BW][K\d,-]*){2}$/;

export const diagram: Diagram<CheckersPosition> = {
  rules: {
    start: () => START,
    play: (position, move) => playRoute(position, moveDetails(move).path),
    parseMove,
  },

  async open(text) {
    if (PLAIN_FEN.test(text.trim())) return recordAlong(lineFrom(parseFen(text)));
    return (await import('../../../src/games/checkers/records/read.js')).pdnReader();
  },

  draw(scene, { coordinates }) {
    const { position, flipped } = scene;
    const pieces = squaresOf(position.black | position.white).map((square) => {
      const { x, y } = centreOf(square, flipped);
      return svg`<g transform="translate(${x} ${y})">${drawPiece(pieceAt(position, square)!)}</g>`;
    });
    const numbers = coordinates ? drawNumbers(flipped) : nothing;
    const squares = drawSquares(drawLastMove(scene));
    return boardPicture('Checkers board', VIEW_BOX, [squares, numbers, pieces]);
  },

  describe({ black, white, kings, toMove }) {
    const named = (pieces: number): unknown[] => [
      ...squaresOf(pieces & ~kings),
      ...squaresOf(pieces & kings).map((square) => `king ${square}`),
    ];
    const pieces = listPieces({ Black: named(black), White: named(white) });
    return `Checkers. ${pieces} ${SIDE_NAMES[toMove]}’s turn.`;
  },
};
