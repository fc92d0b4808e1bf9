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
/** The engine against itself, at a high level and a low one. */
const GAME = ['11-15,22-18,15x22,25x18,12-16,24-19,16-20,26-22,8-11,19-16,4-8,29-25,8-12,30-26','12x19,23x16,10-15,16-12,6-10,26-23,9-13,21-17,11-16,18x11,2-6,11x2,10-15,2x9','5x14x21x30,28-24,30-25,23-18,13-17,18x11,17x26,31x22,25x18,32-28,1-6,11-8,16-19,24x15','18x11x4,27-23,4-8,23-18,6-10,18-15,10x19,28-24,19x28'].join();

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
