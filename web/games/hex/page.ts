import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { playMoves } from '../../../src/game/game.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { AnalysisPage } from '../../analysis/page.js';
import { stillScene } from '../../analysis/view.js';
import type { Showcase } from '../../shell/page.js';
import { HexParts } from './parts.js';
import { hexView } from './view.js';

@customElement('pb-hex-page')
export default class HexPage extends AnalysisPage<HexPosition> {
  static override styles = [
    AnalysisPage.styles,
    css`
      :host {
        --board-shape: 1.55;
      }
    `,
  ];

  constructor() {
    super(hexView, (workbench) => new HexParts(workbench));
  }
}

const MIDDLE_GAME = 'c2,h4,g5,g4,e5,e6,f5,f7,c7,b10,d8,d6,c6,d9';

export const showcase: Showcase = {
  summary: 'Join your two edges. Win rates by cell, virtual connections and a solver.',
  picture: () => {
    const scene = stillScene(playMoves(hex, hex.start(), MIDDLE_GAME));
    return html`<pb-hex-board .scene=${scene}></pb-hex-board>`;
  },
  examples: [
    {
      title: 'A middle game on 11×11',
      detail: 'Watch the engine weigh each cell',
      query: { moves: MIDDLE_GAME },
    },
    {
      title: 'Black has one winning move',
      detail: 'Solve it, then try any defence',
      query: { size: 7, moves: 'a1,b2,e3,e4,d4,d5', tab: 'solver' },
    },
    {
      title: 'The opening map of 6×6',
      detail: 'Every first move solved as you watch',
      query: { size: 6, tab: 'solver', solve: 'all' },
    },
  ],
};
