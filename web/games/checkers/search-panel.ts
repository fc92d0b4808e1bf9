import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_MINIMAX_NODES } from '../../../src/base/limits.js';
import { EXHAUSTIVE, isDecided, pliesOf, WIN } from '../../../src/games/checkers/engine/scores.js';
import type { Trace, TracedNode } from '../../../src/games/checkers/engine/trace/tasks.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import { createEngine } from '../../../src/worker/client.js';
import { SearchPanel, type Row } from '../../analysis/components/search-panel.js';
import { labelProof, labelScore, percent, plural } from '../../analysis/values.js';
import { selectField, toggleChip } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';

const CHOICES = {
  depth: [4, 1, 2, 3, 5, 6],
  ordering: [true, false],
  table: [true, false],
  pruning: [true, false],
};

function label(score: number): string {
  if (Math.abs(score) >= WIN) return score > 0 ? '∞' : '−∞';
  if (!isDecided(score)) return labelScore(score);
  return labelProof({ result: score > 0 ? 'win' : 'loss', plies: pliesOf(score) });
}

function renderEnding({ ending, untried, children }: TracedNode): TemplateResult | typeof nothing {
  if (ending === 'table') return html`<span class="badge good">table hit</span>`;
  if (ending === 'pruned') return html`<span class="badge warning">pruned</span>`;
  if (ending === 'rules') return html`<span class="badge">by the rules</span>`;
  if (untried === 0 || children.length === 0) return nothing;
  return ending === 'cut-off'
    ? html`<span class="badge bad">cut-off, ${untried} untried</span>`
    : html`<span class="badge warning">${untried} pruned</span>`;
}

function rowOf(node: TracedNode): Row {
  const { move, score, window, depth, nodes, children } = node;
  const bound = score <= window[0] ? '≤\u00a0' : score >= window[1] ? '≥\u00a0' : '';
  const left = depth === EXHAUSTIVE ? '' : `, depth ${depth}`;
  return {
    move,
    label: html`<b>${move}</b> <span class="spacer">${bound}${label(score)}</span>
      ${renderEnding(node)}
      <span class="details muted small">
        (${window.map(label).join(', ')})${left}${nodes > 1 ? `, ${plural(nodes, 'node')}` : ''}
      </span>`,
    children: children.length > 0 ? () => children.map(rowOf) : null,
  };
}

/** The engine's alpha-beta tree, node for node, with its devices switched on and off. */
@customElement('pb-checkers-search')
export class CheckersSearchPanel extends SearchPanel<CheckersPosition, Trace> {
  private readonly preferences = new Preferences('checkers.search', CHOICES);
  protected readonly engine = createEngine('checkers');

  protected get settings(): object {
    return this.preferences.values;
  }

  protected search(position: CheckersPosition): Promise<Trace> {
    return this.engine.run('trace', { position, ...this.preferences.values });
  }

  protected renderSettings(): TemplateResult {
    const { preferences } = this;
    return html`<div class="row" style="align-items: end; gap: 4px">
      ${selectField('Depth', preferences, 'depth')}
      ${toggleChip('Ordering', preferences, 'ordering')}
      ${toggleChip('Table', preferences, 'table')} ${toggleChip('Pruning', preferences, 'pruning')}
    </div>`;
  }

  protected renderSummary({ bestMove, score, nodes, complete, minimax }: Trace): TemplateResult {
    const { players, toMove } = this.workbench;
    const saving =
      minimax && minimax.nodes > nodes && `: ${percent(1 - nodes / minimax.nodes)} saved`;
    const compared = minimax
      ? `${plural(minimax.nodes, 'node')} to find ${label(minimax.score)}${saving || ''}`
      : `more than ${plural(MAX_MINIMAX_NODES, 'node')}`;
    return html`<div>
      <h3>${bestMove} scores ${label(score!)}, in ${plural(nodes, 'node')}</h3>
      <p>
        ${complete ? `Plain minimax takes ${compared}.` : 'The tree was too large, and is cut short.'}
      </p>
      <p class="muted small">
        Scores are ${players[toMove].name}’s. One outside its (window) is only a bound.
      </p>
    </div>`;
  }

  protected rowsOf({ iterations }: Trace): Row[] {
    return iterations.map(({ depth, nodes, children }, index) => ({
      label: html`<b class="spacer">${depth ? `Depth ${depth}` : 'The exact distance'}</b>
        <span class="muted small">${plural(nodes, 'node')}</span>`,
      children: () => children.map(rowOf),
      startsOpen: index === iterations.length - 1,
    }));
  }
}
