import { tictactoe, type TicTacToePosition } from '../../../src/games/tictactoe/rules/game.js';
import type { EmbeddedGame } from '../../embed/embedded-game.js';
import { diagram } from './diagram.js';

export const embedded: EmbeddedGame<TicTacToePosition> = {
  game: tictactoe,
  isSetUp: ({ x }) => x !== 0,
  board: diagram.draw,
};
