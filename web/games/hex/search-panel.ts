import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { SearchTree, TracedMove } from '../../../src/games/hex/tasks.js';
import { createEngine } from '../../../src/worker/client.js';
import { SearchPanel, type Row } from '../../analysis/components/search-panel.js';
import { estimatedPercent, labelProof, percent, plural } from '../../analysis/values.js';
import { selectField } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';

const CHOICES = { nodes: [200, 10, 50, 1000, 5000] };

function rowOf({ move, visits, prior, winRate, proven, children }: TracedMove, place: number): Row {
  const value = proven
    ? labelProof({ result: proven, plies: null })
    : `${estimatedPercent(winRate)}%`;
  return {
    move,
    label: html`<b>${move}</b> <span class="spacer">${value}</span>
      <span class="muted small">prior ${percent(prior)}, ${plural(visits, 'visit')}</span>`,
    children: children.length > 0 ? () => children.map((child) => rowOf(child, -1)) : null,
    startsOpen: place === 0,
  };
}

/** The tree of a short search: where the network pointed, and where the simulations went. */
@customElement('pb-hex-search')
export class HexSearchPanel extends SearchPanel<HexPosition, SearchTree> {
  private readonly preferences = new Preferences('hex.search', CHOICES);
  protected readonly engine = createEngine('hex');

  protected get settings(): object {
    return this.preferences.values;
  }

  protected search(position: HexPosition): Promise<SearchTree> {
    return this.engine.run('trace', { position, ...this.preferences.values });
  }

  protected renderSettings(): TemplateResult {
    return selectField('Simulations', this.preferences, 'nodes');
  }

  protected renderSummary({ moves, nodes, complete }: SearchTree): TemplateResult {
    const heading =
      moves.length > 0
        ? `${plural(nodes, 'simulation')} tried ${plural(moves.length, 'move')}`
        : 'The connections show that every move loses';
    return html`<div>
      <h3>${heading}</h3>
      <p class="muted small">
        A value is for the player who makes the move, and a prior is the network’s first guess that
        it is the best. ${this.workbench.position.swap ? 'The tree leaves the swap out.' : ''}
        ${complete ? '' : 'The ends of long lines are left out.'}
      </p>
    </div>`;
  }

  protected rowsOf({ moves }: SearchTree): Row[] {
    return moves.map(rowOf);
  }
}
