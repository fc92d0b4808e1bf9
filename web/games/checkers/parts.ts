import { signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import type { MoveLabel } from '../../../src/games/checkers/tables/probe.js';
import { recordOf } from '../../../src/records/tree.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Panel, Parts, Scene } from '../../analysis/view.js';
import { checkField } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';
import './board.js';
import { tableSession } from './tables/session.js';

const LOOK_CHOICES = { numbers: [true, false], arrows: [true, false] };

interface Labelled {
  readonly position: CheckersPosition;
  readonly labels: readonly MoveLabel[];
}

/** What the checkers page has of its own: the board, the table inspector and the solver. */
export class CheckersParts implements Parts<CheckersPosition> {
  readonly panels: readonly Panel[] = [
    {
      id: 'book',
      title: 'Book',
      load: () => import('./book/book-panel.js'),
      render: () => html`<pb-book-panel .workbench=${this.workbench}></pb-book-panel>`,
    },
    {
      id: 'tables',
      title: 'Tables',
      load: () => import('./tables/inspector.js'),
      render: () => this.renderInspector(),
    },
    {
      id: 'prove',
      title: 'Prove',
      load: () => import('./solver/panel.js'),
      render: () => html`<pb-prove-panel .workbench=${this.workbench}></pb-prove-panel>`,
    },
    {
      id: 'search',
      title: 'Search',
      load: () => import('./search-panel.js'),
      render: () => html`<pb-checkers-search .workbench=${this.workbench}></pb-checkers-search>`,
    },
  ];
  private readonly look = new Preferences('checkers.look', LOOK_CHOICES);
  private readonly labelled = signal<Labelled | null>(null);

  constructor(private readonly workbench: Workbench<CheckersPosition>) {
    const { engine, lifetime } = workbench;
    tableSession.addEventListener('built', () => engine.renew(), { signal: lifetime });
  }

  board(scene: Scene<CheckersPosition>): TemplateResult {
    const { screen, concealed } = this.workbench;
    const labelled = this.labelled.get();
    const showsLabels =
      screen.tab === 'tables' && !concealed && labelled?.position === scene.position;
    return html`<pb-checkers-board
      .scene=${scene}
      .numbers=${this.look.values.numbers}
      .arrows=${this.look.values.arrows}
      .labels=${showsLabels ? labelled.labels : []}
    ></pb-checkers-board>`;
  }

  settings(): TemplateResult {
    return html`${checkField('Square numbers', this.look, 'numbers')}
    ${checkField('Arrows for the best moves', this.look, 'arrows')}`;
  }

  private renderInspector(): TemplateResult {
    const { workbench } = this;
    if (workbench.concealed) {
      return html`<p class="muted" style="padding: 14px">The tables are hidden while you play.</p>`;
    }
    const showLabels = ({ detail }: CustomEvent<Labelled>): void => this.labelled.set(detail);
    const open = ({ detail }: CustomEvent<CheckersPosition>): void =>
      workbench.desk.open(recordOf(checkers, detail));
    return html`<pb-table-inspector
      style="padding: 14px"
      .position=${workbench.position}
      @move-labels=${showLabels}
      @open-position=${open}
    ></pb-table-inspector>`;
  }
}
