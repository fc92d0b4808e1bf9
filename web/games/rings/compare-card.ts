import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { mapTriple, type Rules } from '../../../src/games/rings/rules/rules.js';
import { compareTables, type Comparison } from '../../../src/games/rings/tables/statistics.js';
import { cellCount, type Table } from '../../../src/games/rings/tables/table.js';
import { problemBanner } from '../../ui/banner.js';
import { DIFFERENCES, nameRules } from './colouring.js';
import { count, percent, ringsStyles, swatch } from './parts.js';
import './rules-form.js';
import { changeView, type View } from './view.js';

/** Who wins under the table's rules and under a second set. */
@customElement('pb-rings-compare')
export class CompareCard extends LitElement {
  static override styles = [
    ringsStyles,
    css`
      .card {
        height: 100%;
      }
      button {
        max-width: 100%;
      }
      .card > p {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  /** The table of `view.versus`, once it is filled. */
  @property({ attribute: false }) other: Table | null = null;
  @property({ attribute: false }) view!: View;
  @property() error = '';

  private comparison: Comparison | null = null;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('table') || changed.has('other')) {
      this.comparison = this.other && compareTables(this.table, this.other);
    }
  }

  private compareWith(versus: Rules | null): void {
    const { colour } = this.view;
    const without = colour === 'difference' ? 'outcome' : colour;
    changeView(this, { versus, colour: versus ? 'difference' : without });
  }

  private renderComparison({ counts, smallestDifference: cell }: Comparison): TemplateResult {
    const row = (name: string, kind: number): TemplateResult =>
      html`<tr>
        <th scope="row">${swatch(DIFFERENCES.colours[kind])} ${name}</th>
        <td class="number">${count(counts[kind])}</td>
        <td class="number">${percent(counts[kind], cellCount(this.table.box))}</td>
      </tr>`;
    const show = (): void => {
      if (cell) changeView(this, { at: mapTriple(cell, BigInt), colour: 'difference' });
      scrollTo({ top: 0 });
    };
    return html`
      <table aria-label="Cells by outcome under both rule sets">
        <tbody>
          ${DIFFERENCES.names.map(row)}
        </tbody>
      </table>
      <div class="row">
        ${
          cell
            ? html`<button @click=${show}>
                Show the smallest difference, (${cell.join(', ')})
              </button>`
            : html`<span>The outcomes agree in every cell.</span>`
        }
        <button @click=${() => this.compareWith(null)}>Stop comparing</button>
      </div>
    `;
  }

  override render(): TemplateResult {
    const { rules, versus } = this.view;
    const suggested = { ...rules, misere: !rules.misere };
    const start = html`<div>
      <button class="primary" @click=${() => this.compareWith(suggested)}>Compare</button>
    </div>`;
    const waiting = this.error
      ? problemBanner(this.error)
      : html`<p class="muted">Filling the other table…</p>`;
    return html`<section class="card stack" aria-labelledby="compare">
      <h2 id="compare">Compare two rule sets</h2>
      <p class="muted small">Who wins under these rules (${nameRules(rules)}) and under others:</p>
      <pb-rings-rules-form
        .rules=${versus ?? suggested}
        @rules=${({ detail }: CustomEvent<Rules>) => this.compareWith(detail)}
      ></pb-rings-rules-form>
      ${versus ? nothing : start}
      ${versus && (this.comparison ? this.renderComparison(this.comparison) : waiting)}
    </section>`;
  }
}
