import { html } from 'lit';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { studiedGomoku } from '../../../src/study/games/gomoku.js';
import type { EmbeddedGame } from '../../embed/embedded-game.js';
import './board.js';
import { overlayOf } from './overlays.js';

const OVERLAYS = { values: true, threats: false, forcedLine: true, lineCounts: false };

export const embedded: EmbeddedGame<GomokuPosition> = {
  ...studiedGomoku,
  board: (scene, look) =>
    html`<pb-gomoku-board
      .scene=${scene}
      .look=${look}
      .overlay=${overlayOf(scene, OVERLAYS)}
    ></pb-gomoku-board>`,
};
