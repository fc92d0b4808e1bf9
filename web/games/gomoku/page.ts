import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { playMoves } from '../../../src/game/game.js';
import { gomoku } from '../../../src/games/gomoku/rules/game.js';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { AnalysisPage } from '../../analysis/page.js';
import { stillScene } from '../../analysis/view.js';
import type { Showcase } from '../../shell/page.js';
import { GomokuParts } from './parts.js';
import { gomokuView } from './view.js';

@customElement('pb-gomoku-page')
export default class GomokuPage extends AnalysisPage<GomokuPosition> {
  static override styles = [
    AnalysisPage.styles,
    css`
      .overlays,
      .legend {
        justify-content: center;
        gap: 6px;
      }
      .legend {
        gap: 0 16px;
        min-height: 19px;
        margin-top: -4px;
      }
      .legend svg {
        width: 28px;
        margin-right: 4px;
        vertical-align: -1px;
      }
    `,
  ];

  constructor() {
    super(gomokuView, (workbench) => new GomokuParts(workbench));
  }
}

const FORCED_WIN = 'f10,j9,j7,i5,f9,h7,i8,h9,h10,i10,f8,f7,g8,h8';

export const showcase: Showcase = {
  summary: 'Gomoku, from 3×3 to 20×20. Fours, open threes, and wins that are proved.',
  picture: () => {
    const scene = stillScene(playMoves(gomoku, gomoku.start(), FORCED_WIN));
    return html`<pb-gomoku-board .scene=${scene}></pb-gomoku-board>`;
  },
  examples: [
    {
      title: 'A win by threats',
      detail: 'The forced line appears on the board',
      query: { moves: FORCED_WIN, counts: 0 },
    },
    {
      title: 'Why the centre is best',
      detail: 'Four lines through it on 3×3, three through a corner',
      query: { size: 3, row: 3, counts: 1 },
    },
    {
      title: 'And why that fades',
      detail: 'On 19×19, 121 cells have all 20 lines',
      query: { size: 19, counts: 1 },
    },
  ],
};
