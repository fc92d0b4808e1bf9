import { html } from 'lit';
import { BOARDS } from '../../../src/games/tictactoe/rules/board.js';
import { markAt, tictactoe } from '../../../src/games/tictactoe/rules/game.js';
import type { TicTacToePosition } from '../../../src/games/tictactoe/rules/game.js';
import type { Diagram } from '../../embed/embedded-game.js';
import { listPieces } from '../../embed/picture.js';
import { openPlain } from '../../embed/plain-reader.js';
import './board.js';

export const diagram: Diagram<TicTacToePosition> = {
  rules: tictactoe,
  open: (text) => openPlain(tictactoe, text),
  draw: (scene) => html`<pb-tictactoe-board .scene=${scene}></pb-tictactoe-board>`,

  describe(position) {
    const cellsOf = (mark: string): string[] =>
      BOARDS[position.size].names.filter((_, cell) => markAt(position, cell) === mark);
    const marks = listPieces({ X: cellsOf('x'), O: cellsOf('o') });
    const side = tictactoe.sides[tictactoe.toMove(position)];
    return `Tic-tac-toe, ${position.size}. ${marks} ${side}’s turn.`;
  },
};
