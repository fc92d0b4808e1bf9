import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { tictactoe, type TicTacToePosition } from '../../../src/games/tictactoe/rules/game.js';
import { AnalysisPage } from '../../analysis/page.js';
import { stillScene, type GameView, type Parts, type Scene } from '../../analysis/view.js';
import type { Showcase } from '../../shell/page.js';
import { MARK_COLOURS } from './board.js';

function board(scene: Scene<TicTacToePosition>): TemplateResult {
  return html`<pb-tictactoe-board .scene=${scene}></pb-tictactoe-board>`;
}

const view: GameView<TicTacToePosition> = {
  game: tictactoe,
  engines: ['ts'],
  rules:
    'X and O mark cells in turn, and three in a straight line win: in the cube, through its layers too.',
  valuesEveryMove: true,
  newGameFields: ({ size }) =>
    html`<label class="field">
      Board
      <select name="size">
        <option value="3x3">3×3</option>
        <option value="3x3x3" ?selected=${size === '3x3x3'}>3×3×3</option>
      </select>
    </label>`,
  setupOf: ({ size }) => ({ size }),
};

const parts: Parts<TicTacToePosition> = {
  board,
  players: () => ({
    first: { name: 'X', colour: MARK_COLOURS.x },
    second: { name: 'O', colour: MARK_COLOURS.o },
  }),
};

@customElement('pb-tictactoe-page')
export default class TicTacToePage extends AnalysisPage<TicTacToePosition> {
  constructor() {
    super(view, () => parts);
  }
}

export const showcase: Showcase = {
  summary: 'The first lesson, flat and in a cube. Solved exactly, with a value on every move.',
  picture: () => board(stillScene(tictactoe.parsePosition('xo./.x./x.o'))),
  examples: [
    {
      title: 'One slip loses',
      detail: 'O answers the centre with an edge',
      query: { moves: 'b2,b1' },
    },
    {
      title: 'The cube',
      detail: 'The centre wins, and every other cell loses',
      query: { size: '3x3x3' },
    },
  ],
};
