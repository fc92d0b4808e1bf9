import { html } from 'lit';
import { rings } from '../../../src/games/rings/rules/game.js';
import type { RingsPosition } from '../../../src/games/rings/rules/position.js';
import type { EmbeddedGame } from '../../embed/embedded-game.js';
import './board.js';

export const embedded: EmbeddedGame<RingsPosition> = {
  game: rings,
  isSetUp: () => true,
  board: (scene, _, playable) =>
    html`<pb-rings-board .scene=${scene} .playable=${playable}></pb-rings-board>`,
};
