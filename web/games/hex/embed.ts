import { html } from 'lit';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { HexAnalysis } from '../../../src/games/hex/tasks.js';
import { studiedHex } from '../../../src/study/games/hex.js';
import type { EmbeddedGame } from '../../embed/embedded-game.js';
import './board.js';
import { lookOf, recordOverlay } from './diagram.js';
import { winRateMarks } from './marks.js';

export const embedded: EmbeddedGame<HexPosition> = {
  ...studiedHex,
  board(scene, look) {
    const overlay = recordOverlay(scene);
    const rates = scene.analysis ? winRateMarks(scene.analysis as HexAnalysis) : [];
    return html`<pb-hex-board
      .scene=${scene}
      .look=${lookOf(look)}
      .overlay=${{ ...overlay, marks: [...rates, ...overlay.marks] }}
    ></pb-hex-board>`;
  },
};
