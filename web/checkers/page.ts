import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { checkers } from '../../src/checkers/game.js';
import type { CheckersPosition } from '../../src/checkers/position.js';
import { AnalysisPage } from '../analysis/page.js';
import { stillScene } from '../analysis/view.js';
import type { Showcase } from '../shell/page.js';
import { checkersView } from './view.js';

@customElement('pb-checkers-page')
export default class CheckersPage extends AnalysisPage<CheckersPosition> {
  constructor() {
    super(checkersView);
  }
}

const SHOT = 'W:W13,15,21,25,26,27,31,32:B2,4,6,7,9,12,18,19';
const GAME = '11-15';

export const showcase: Showcase = {
  summary: 'English draughts. A deep search, a review of whole games, and perfect endgame tables.',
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
      detail: 'Find the move that lost it',
      query: { moves: GAME, ply: 0, tab: 'review' },
    },
    {
      title: 'Two men against two',
      detail: 'A win that takes 109 plies, with every move labelled',
      query: { fen: 'B:W29,30:B2,15', tab: 'tables' },
    },
  ],
};
