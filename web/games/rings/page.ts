import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { cellCount, type Table } from '../../../src/games/rings/tables/table.js';
import { problemBanner } from '../../ui/banner.js';
import { colouringOf, nameRules, type Colouring } from './colouring.js';
import './compare-card.js';
import './contest-card.js';
import { renderCounts } from './counts.js';
import './fill-card.js';
import './map/slice-card.js';
import { choices, count, ringsStyles } from './parts.js';
import './periods-card.js';
import './play-panel.js';
import './position-panel.js';
import './rules-panel.js';
import { TableSource } from './table-source.js';
import { ViewHistory } from './view-history.js';
import { type View, type ViewRequest } from './view.js';

export { showcase } from './showcase.js';

const PANEL_CHOICES = [
  ['position', 'Position'],
  ['play', 'Play'],
  ['rules', 'Rules and size'],
] as const;

/** The inspector. It holds the view and the tables; its components ask for changes by event. */
@customElement('pb-rings-page')
export default class RingsPage extends LitElement {
  static override styles = [
    ringsStyles,
    css`
      .page {
        max-width: 1120px;
      }
      header.row {
        align-items: end;
        justify-content: space-between;
      }
      .fill {
        overflow-wrap: anywhere;
      }
      .fill progress {
        width: 140px;
      }
      .inspector,
      .cards {
        display: grid;
        gap: var(--gap);
      }
      .placeholder {
        aspect-ratio: 0.85;
      }
      @media (width >= 860px) {
        .inspector {
          grid-template-columns: minmax(0, 1fr) 380px;
        }
        .cards {
          grid-template-columns: 1fr 1fr;
        }
      }
    `,
  ];

  private readonly history = new ViewHistory(this);
  private readonly source = new TableSource(this);
  private readonly versusSource = new TableSource(this);
  private colouring: Colouring | null = null;
  private colouringInputs: readonly unknown[] = [];

  private get view(): View {
    return this.history.view;
  }

  /** The table of the other rules, once both tables are those that the view asks for. */
  private get other(): Table | null {
    return this.source.current && this.versusSource.current;
  }

  override willUpdate(): void {
    const { view } = this;
    this.source.want(view);
    this.versusSource.want(view.versus && { ...view, rules: view.versus });

    // A colouring costs a pass over the table, so it is kept while its inputs stay the same.
    const { table } = this.source;
    const inputs = [view.colour, table, view.colour === 'difference' && this.other];
    if (inputs.every((input, at) => input === this.colouringInputs[at])) return;
    this.colouringInputs = inputs;
    this.colouring = table && colouringOf(view.colour, table, this.other);
  }

  private renderFill(): TemplateResult | typeof nothing {
    const { table, progress } = this.source;
    if (progress !== null) {
      const meanwhile = table ? ` The last one is shown: ${nameRules(table.rules)}.` : '';
      return html`<label class="row"
        >Filling the table.${meanwhile} <progress value=${progress}></progress
      ></label>`;
    }
    if (!table) return nothing;
    const engine = this.view.engine === 'wasm' ? 'WebAssembly' : 'TypeScript';
    return html`${count(cellCount(table.box))} cells, ${nameRules(table.rules)}, filled by ${engine}
    in ${count(Math.ceil(table.ms))} ms`;
  }

  /** The rules need no table: they may be what stands in its way. */
  private renderPanel(table: Table | null): TemplateResult | typeof nothing {
    const { view } = this;
    if (view.panel === 'rules') return html`<pb-rings-rules .view=${view}></pb-rings-rules>`;
    if (!table) return nothing;
    return view.panel === 'play'
      ? html`<pb-rings-play .table=${table} .view=${view}></pb-rings-play>`
      : html`<pb-rings-position .table=${table} .view=${view}></pb-rings-position>`;
  }

  private renderStatistics(table: Table): TemplateResult {
    const { view, colouring, other } = this;
    return html`
      ${guard([table], () => renderCounts(table))}
      <pb-rings-periods .colouring=${colouring} .at=${view.at}></pb-rings-periods>
      <pb-rings-compare
        .table=${table}
        .other=${other}
        .view=${view}
        .error=${this.versusSource.error}
      ></pb-rings-compare>
    `;
  }

  override render(): TemplateResult {
    const { view, colouring } = this;
    const { table, error } = this.source;
    return html`<div
      class="page"
      @view=${({ detail }: CustomEvent<ViewRequest>) => this.history.change(detail)}
    >
      <header class="row">
        <div>
          <h1>Rings</h1>
          <p class="muted">
            Bilbo and Frodo take rings from three piles in turn. Who wins, and why?
          </p>
        </div>
        <div class="fill muted small">${this.renderFill()}</div>
      </header>
      ${[...this.history.problems, error].map(problemBanner)}
      <div class="inspector">
        ${
          table
            ? html`<pb-rings-slice .colouring=${colouring} .view=${view}></pb-rings-slice>`
            : html`<div class="card placeholder"></div>`
        }
        <section class="card stack" aria-label="Position, play and rules">
          ${choices('Panel', PANEL_CHOICES, view.panel, (panel) => this.history.change({ change: { panel } }))}
          ${this.renderPanel(table)}
        </section>
      </div>
      <div class="cards">
        ${table ? this.renderStatistics(table) : nothing}
        <pb-rings-contest .engine=${view.engine}></pb-rings-contest>
        ${table && html`<pb-rings-fill .table=${table}></pb-rings-fill>`}
      </div>
    </div>`;
  }
}
