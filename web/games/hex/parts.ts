import { html, type TemplateResult } from 'lit';
import type { Side } from '../../../src/game/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Connection, HexAnalysis } from '../../../src/games/hex/tasks.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Panel, Parts, SideLook, Scene } from '../../analysis/view.js';
import { checkField, selectField } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';
import './board.js';
import './connections-panel.js';
import { LOOK_CHOICES, PALETTES } from './look.js';
import {
  carrierMarks,
  inferiorMarks,
  mainConnections,
  mustplayMarks,
  NO_OVERLAY,
  proofMarks,
  recordMarks,
  SIDES,
  winRateMarks,
  type Link,
  type Overlay,
} from './marks.js';
import './overlay-bar.js';
import './solver-panel.js';
import { Solver } from './solver.js';
import { withProofs } from './with-proofs.js';

const [ON, OFF] = [
  [true, false],
  [false, true],
];
const OVERLAY_CHOICES = {
  winRates: ON,
  proofs: ON,
  connections: OFF,
  mustplay: OFF,
  inferior: OFF,
  graph: OFF,
};
const LAYOUT_NAMES = { diamond: 'Diamond', flat: 'Flat' };
const COLOUR_NAMES = { 'black-white': 'Black and white', 'red-blue': 'Red and blue' };

function linkOf({ colour, from, to }: Connection): Link {
  return { side: SIDES[colour], from, to };
}

/** What the Hex page has of its own: the board with its overlays, the solver, and connections. */
export class HexParts implements Parts<HexPosition> {
  readonly look: Preferences<typeof LOOK_CHOICES>;
  readonly switches: Preferences<typeof OVERLAY_CHOICES>;
  readonly solver: Solver;
  readonly panels: readonly Panel[];
  chosen: Connection | null = null;
  private pointed: Connection | null = null;

  constructor(private readonly workbench: Workbench<HexPosition>) {
    this.look = new Preferences('hex.look', LOOK_CHOICES, workbench.changed);
    this.switches = new Preferences('hex.overlays', OVERLAY_CHOICES, workbench.changed);
    this.solver = new Solver(workbench, () => {
      const { connections, mustplay, inferior } = this.switches.values;
      return connections || mustplay || inferior || workbench.tab === 'connections';
    });
    const solver = (): TemplateResult =>
      html`<pb-solver-panel .workbench=${workbench} .solver=${this.solver}></pb-solver-panel>`;
    const connections = (): TemplateResult =>
      html`<pb-connections-panel .workbench=${workbench} .parts=${this}></pb-connections-panel>`;
    this.panels = [
      { id: 'solver', title: 'Solver', render: solver },
      { id: 'connections', title: 'Connections', render: connections },
    ];
  }

  choose(connection: Connection): void {
    this.chosen = connection === this.chosen ? null : connection;
    this.pointAt(null);
  }

  pointAt(connection: Connection | null): void {
    this.pointed = connection;
    this.workbench.changed();
  }

  followLink(query: URLSearchParams): void {
    const solve = query.get('solve');
    if (solve && !this.workbench.outcome) this.solver.solve({ all: solve === 'all' });
  }

  refine(analysis: HexAnalysis | null): HexAnalysis | null {
    const { solution } = this.solver;
    return solution ? withProofs(analysis, solution, this.workbench.toMove) : analysis;
  }

  players(): Readonly<Record<Side, SideLook>> {
    return PALETTES[this.look.values.colours];
  }

  board(scene: Scene<HexPosition>): TemplateResult {
    return html`<pb-hex-board
      .scene=${scene}
      .look=${this.look.values}
      .overlay=${this.overlayFor(scene)}
    ></pb-hex-board>`;
  }

  overlays(): TemplateResult {
    return html`<pb-overlay-bar .workbench=${this.workbench} .parts=${this}></pb-overlay-bar>`;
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

  private overlayFor(scene: Scene<HexPosition>): Overlay {
    const { opponent, tab } = this.workbench;
    const on = this.switches.values;
    const bare = { ...NO_OVERLAY, graph: on.graph };
    if (scene.editing || scene.previewed > 0 || opponent.active) return bare;

    const { knowledge, solution } = this.solver;
    const singled = this.pointed ?? this.chosen;
    if (tab === 'connections' && singled && knowledge?.connections.includes(singled)) {
      return { ...bare, marks: carrierMarks(singled, true), links: [linkOf(singled)] };
    }
    const analysis = scene.analysis as HexAnalysis | null;
    const shown =
      knowledge && (on.connections || tab === 'connections') ? mainConnections(knowledge) : [];
    const marks = [
      shown.flatMap((connection) => carrierMarks(connection, false)),
      knowledge && on.inferior ? inferiorMarks(knowledge) : [],
      knowledge && on.mustplay ? mustplayMarks(knowledge) : [],
      analysis && on.winRates && !this.solver.running ? winRateMarks(analysis) : [],
      on.proofs || tab === 'solver' ? proofMarks(analysis, solution) : [],
      recordMarks(scene.line.at(-1)?.properties),
    ];
    return { ...bare, marks: marks.flat(), links: shown.map(linkOf) };
  }
}
