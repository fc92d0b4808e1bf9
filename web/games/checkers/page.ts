import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import { AnalysisPage } from '../../analysis/page.js';
import { stillScene } from '../../analysis/view.js';
import type { Showcase } from '../../shell/page.js';
import { CheckersParts } from './parts.js';
import { checkersView } from './view.js';

@customElement('pb-checkers-page')
export default class CheckersPage extends AnalysisPage<CheckersPosition> {
  constructor() {
    super(checkersView, (workbench) => new CheckersParts(workbench));
  }
}

const SHOT = 'W:W13,15,21,25,26,27,31,32:B2,4,6,7,9,12,18,19';
/** The engine against itself, at a low level. */
const GAME = [
  '11-15,23-18,8-11,26-23,9-13,23-19,11-16,18x11,16x23,27x18,7x16,24-20,16-19,21-17',
  '4-8,25-21,6-9,18-15,9-14,15x6,1x10,31-27,10-15,17x10,19-24,28x19,15x24x31,29-25',
  '8-11,22-18,12-16,18-14,16-19,25-22,19-23,32-28,23-26,30x23,31-26,14-9,26x19',
].join();

export const showcase: Showcase = {
  summary: 'English draughts, with a deep search and perfect endgame tables.',
  picture: () => {
    const scene = stillScene(checkers.parsePosition(SHOT));
    return html`<pb-checkers-board .scene=${scene} .numbers=${false}></pb-checkers-board>`;
  },
  examples: [
    {
      title: 'White to play and win',
      detail: 'See the engine find the shot',
      query: { fen: SHOT },
    },
    {
      title: 'A game to review',
      detail: 'Find the moves that turned it',
      query: { moves: GAME, ply: 0, tab: 'review' },
    },
    {
      title: 'Two men against two',
      detail: 'A win that takes 109 plies, with every move labelled',
      query: { fen: 'B:W29,30:B2,15', tab: 'tables' },
    },
  ],
};
