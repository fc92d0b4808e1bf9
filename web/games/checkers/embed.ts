import { html } from 'lit';
import { checkersFormats } from '../../../src/games/checkers/records/formats.js';
import { sameBoard } from '../../../src/games/checkers/rules/board.js';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import type { EmbeddedGame } from '../../embed/embedded-game.js';
import './board.js';

export const embedded: EmbeddedGame<CheckersPosition> = {
  game: checkers,
  formats: checkersFormats,
  numbersPairs: true,
  nearSide: 'second',
  isSetUp: (position) => !sameBoard(position, checkers.start()),
  board: (scene, { coordinates }) =>
    html`<pb-checkers-board .scene=${scene} .numbers=${coordinates}></pb-checkers-board>`,
};
