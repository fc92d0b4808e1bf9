import { parsePosition } from '../../../src/games/gomoku/rules/notation.js';
import { BLACK, COLOURS, namesWith, WHITE } from '../../../src/games/gomoku/rules/position.js';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { parseMove, play, start } from '../../../src/games/gomoku/rules/rules.js';
import { lineFrom, recordAlong } from '../../../src/records/played-line.js';
import { boardPicture } from '../../analysis/drawing.js';
import type { Diagram } from '../../embed/embedded-game.js';
import { listPieces } from '../../embed/picture.js';
import { centresOf, drawEmptyBoard, drawPosition, viewBoxOf } from './drawing.js';
import { NO_OVERLAY } from './overlays.js';

/** Most diagrams are one of these, and need not load the readers of records. */
const PLAIN_POSITION = /^size=.*$/;

export const diagram: Diagram<GomokuPosition> = {
  rules: { start, play, parseMove },

  async open(text, setup) {
    if (PLAIN_POSITION.test(text.trim())) return recordAlong(lineFrom(parsePosition(text)));
    const { gomokuFormats } = await import('../../../src/games/gomoku/records/formats.js');
    return gomokuFormats.createReader(setup);
  },

  draw(scene, { coordinates, numbers }) {
    const { size } = scene.position;
    const centres = centresOf(size, scene.flipped);
    return boardPicture('Five in a row board', viewBoxOf(size), [
      drawEmptyBoard(size, centres, coordinates),
      drawPosition(scene, centres, NO_OVERLAY, numbers),
    ]);
  },

  describe(position) {
    const { size, toMove } = position;
    const stones = { Black: namesWith(position, BLACK), White: namesWith(position, WHITE) };
    return `Five in a row, ${size} by ${size}. ${listPieces(stones)} ${COLOURS[toMove]}’s turn.`;
  },
};
