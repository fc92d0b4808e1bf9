import { html, type TemplateResult } from 'lit';
import type { Side } from '../../../src/game/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { HexAnalysis } from '../../../src/games/hex/tasks.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Panel, Parts, SideLook, Scene } from '../../analysis/view.js';
import { checkField, selectField } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';
import './board.js';
import { Connector } from './connector.js';
import { LOOK_CHOICES, PALETTES } from './look.js';
import './overlay-bar.js';
import { Overlays } from './overlays.js';
import { Solver } from './solver.js';
import { withProofs } from './with-proofs.js';

const LAYOUT_NAMES = { diamond: 'Diamond', flat: 'Flat' };
const COLOUR_NAMES = { 'black-white': 'Black and white', 'red-blue': 'Red and blue' };

/** What the Hex page has of its own: the board with its overlays, the solver, and connections. */
export class HexParts implements Parts<HexPosition> {
  readonly panels: readonly Panel[];
  private readonly look = new Preferences('hex.look', LOOK_CHOICES);
  private readonly solver: Solver;
  private readonly layers: Overlays;

  constructor(private readonly workbench: Workbench<HexPosition>) {
    const solver = (this.solver = new Solver(workbench));
    const overlays = (this.layers = new Overlays(workbench, solver, new Connector(workbench)));
    this.panels = [
      {
        id: 'solver',
        title: 'Solver',
        load: () => import('./solver-panel.js'),
        render: () =>
          html`<pb-solver-panel .workbench=${workbench} .solver=${solver}></pb-solver-panel>`,
      },
      {
        id: 'connections',
        title: 'Connections',
        load: () => import('./connections-panel.js'),
        render: () =>
          html`<pb-connections-panel
            .workbench=${workbench}
            .overlays=${overlays}
          ></pb-connections-panel>`,
      },
      {
        id: 'search',
        title: 'Search',
        load: () => import('./search-panel.js'),
        render: () => html`<pb-hex-search .workbench=${workbench}></pb-hex-search>`,
      },
    ];
  }

  followLink(query: URLSearchParams): void {
    const solve = query.get('solve');
    if (solve && !this.workbench.outcome) void this.solver.solve({ all: solve === 'all' });
  }

  refine(analysis: HexAnalysis | null): HexAnalysis | null {
    const { solution } = this.solver;
    return solution ? withProofs(analysis, solution, this.workbench.toMove) : analysis;
  }

  players(): Readonly<Record<Side, SideLook>> {
    return PALETTES[this.look.values.colours];
  }

  board(scene: Scene<HexPosition>): TemplateResult {
    const { shortlist, connector } = this.layers;
    return html`<pb-hex-board
      .scene=${scene}
      .look=${this.look.values}
      .overlay=${this.layers.overlayFor(scene, PALETTES[this.look.values.colours])}
      .pick=${connector.picker ?? (shortlist.isOpen ? shortlist.pick : undefined)}
    ></pb-hex-board>`;
  }

  overlays(): TemplateResult {
    return html`<pb-overlay-bar
      .workbench=${this.workbench}
      .overlays=${this.layers}
    ></pb-overlay-bar>`;
  }

  settings(): TemplateResult {
    const { look } = this;
    return html`<div class="fields">
        ${selectField('Layout', look, 'layout', (layout) => LAYOUT_NAMES[layout])}
        ${selectField('Rotation', look, 'rotation', (degrees) => `${degrees}°`)}
      </div>
      ${selectField('Colours', look, 'colours', (colours) => COLOUR_NAMES[colours])}
      ${checkField('Coordinates', look, 'coordinates')}
      ${checkField('Move numbers', look, 'numbers')} ${checkField('Star points', look, 'stars')}`;
  }
}
