import { readLink } from '../../../src/games/hex/records/links.js';
import { cellsWith, COLOURS } from '../../../src/games/hex/rules/board.js';
import { BLACK, WHITE, type HexPosition } from '../../../src/games/hex/rules/position.js';
import { parseRecordedMove, play, start } from '../../../src/games/hex/rules/rules.js';
import { boardPicture } from '../../analysis/drawing.js';
import type { Scene } from '../../analysis/view.js';
import type { Diagram, Look as EmbedLook } from '../../embed/embedded-game.js';
import { listPieces } from '../../embed/picture.js';
import { drawEmptyBoard } from './draw-board.js';
import { drawPosition, mergeMarks } from './draw-position.js';
import { Geometry } from './geometry.js';
import { degreesOf, PALETTES, PLAIN_LOOK, type Look } from './look.js';
import type { Overlay } from './marks.js';
import { recordLinks, recordMarks } from './record-marks.js';

/** Most diagrams are one of these, and need not load the reader of SGF. */
const PLAIN_LINK = /^(https:\/\/hexworld\.org\/board\/)?#\d\w*,[\w,:]*$/;

export function lookOf({ coordinates, numbers, flat }: EmbedLook): Look {
  return { ...PLAIN_LOOK, coordinates, numbers, layout: flat ? 'flat' : 'diamond' };
}

export function recordOverlay({ line }: Scene<HexPosition>): Overlay {
  const { properties = [] } = line[line.length - 1];
  return { marks: recordMarks(properties), links: recordLinks(properties), graph: false };
}

export const diagram: Diagram<HexPosition> = {
  rules: { start, play, parseMove: parseRecordedMove },

  async open(text, setup) {
    if (PLAIN_LINK.test(text.trim())) return readLink(text, setup, () => {});
    return (await import('../../../src/games/hex/records/scanner.js')).hexReader(setup);
  },

  draw(scene, chosen) {
    const look = lookOf(chosen);
    const geometry = new Geometry(scene.position, degreesOf(look, scene.flipped));
    const palette = PALETTES[look.colours];
    const overlay = recordOverlay(scene);
    const marks = mergeMarks(geometry.size, overlay.marks);
    return boardPicture('Hex board', geometry.viewBox, [
      drawEmptyBoard(geometry, palette, look, false),
      drawPosition(scene, overlay, marks, { geometry, palette, look }),
    ]);
  },

  describe(position) {
    const { columns, rows, toMove } = position;
    const stones = { Black: cellsWith(position, BLACK), White: cellsWith(position, WHITE) };
    return `Hex, ${columns} by ${rows}. ${listPieces(stones)} ${COLOURS[toMove]}’s turn.`;
  },
};
