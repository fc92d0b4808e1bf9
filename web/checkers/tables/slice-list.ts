import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkers } from '../../../src/checkers/game.js';
import { describeSides, nameOf, type Material } from '../../../src/checkers/tables/material.js';
import { totalsOf, type SliceStats, type Tally } from '../../../src/checkers/tables/stats.js';
import { sharedStyles } from '../../ui/styles.js';

function countCells({ win, draw, loss }: Tally): TemplateResult[] {
  return [win, draw, loss].map(
    (each) => html`<td class="number">${each.toLocaleString('en')}</td>`,
  );
}

/** The slices, by number of pieces. Choosing a longest win dispatches `open-position`. */
@customElement('pb-slice-list')
export class SliceList extends LitElement {
  @property({ attribute: false }) slices: readonly SliceStats[] = [];
  /** The material on the board, whose row is marked. */
  @property({ attribute: false }) current?: Material;
  @state() private chosenPieces?: number;

  static override styles = [
    sharedStyles,
    css`
      h2 {
        font-size: 14px;
      }
      table {
        font-size: 12.5px;
      }
      th,
      td {
        padding: 5px 4px;
        white-space: nowrap;
      }
      thead th {
        vertical-align: bottom;
        white-space: normal;
      }
      tbody th span {
        display: block;
        font-weight: 400;
      }
      tr[aria-current] {
        background: var(--accent-soft);
        box-shadow: inset 2px 0 var(--accent);
      }
      .total > * {
        font-weight: 600;
      }
      td button {
        min-width: 40px;
        min-height: 28px;
        padding: 0 6px;
      }
    `,
  ];

  protected override render(): TemplateResult | typeof nothing {
    const totals = totalsOf(this.slices);
    const sizes = Object.keys(totals).map(Number);
    if (sizes.length === 0) return nothing;
    const pieces =
      this.chosenPieces ?? this.slices.find(this.isCurrent)?.pieces ?? Math.max(...sizes);
    return html`
      <div class="stack">
        <div class="row">
          <h2 class="spacer">Endings by material</h2>
          <div class="row" role="group" aria-label="Number of pieces">
            <span class="muted small" aria-hidden="true">Pieces</span>
            ${sizes.map((size) => this.renderChoice(size, size === pieces))}
          </div>
        </div>
        <div class="scroller" tabindex="0" role="group" aria-label="Endings of ${pieces} pieces">
          <table>
            <thead>
              <tr>
                <th scope="col">Side to move</th>
                <th scope="col" class="number">Wins</th>
                <th scope="col" class="number">Draws</th>
                <th scope="col" class="number">Losses</th>
                <th scope="col" class="number">Longest win</th>
              </tr>
            </thead>
            <tbody>
              <tr class="total">
                <th scope="row">All</th>
                ${countCells(totals[pieces])}
                <td class="number">
                  ${this.renderLongest(this.longestOf(pieces, totals[pieces]))}
                </td>
              </tr>
              ${this.slices.filter((each) => each.pieces === pieces).map(this.renderSlice)}
            </tbody>
          </table>
        </div>
        <p class="muted small">Lengths are in plies. Choose one to put that ending on the board.</p>
      </div>
    `;
  }

  private readonly isCurrent = (slice: SliceStats): boolean =>
    this.current !== undefined && nameOf(slice) === nameOf(this.current);

  private longestOf(pieces: number, { longestWin }: Tally): SliceStats | undefined {
    return this.slices.find((slice) => slice.pieces === pieces && slice.longestWin === longestWin);
  }

  private renderChoice(pieces: number, chosen: boolean): TemplateResult {
    const choose = (): number => (this.chosenPieces = pieces);
    return html`<button class="square" aria-pressed=${chosen} @click=${choose}>${pieces}</button>`;
  }

  private readonly renderSlice = (slice: SliceStats): TemplateResult => {
    const [mover, other] = describeSides(slice);
    return html`
      <tr aria-current=${this.isCurrent(slice) ? 'true' : nothing}>
        <th scope="row">${mover} <span class="muted">v ${other}</span></th>
        ${countCells(slice)}
        <td class="number">${this.renderLongest(slice)}</td>
      </tr>
    `;
  };

  private renderLongest(slice?: SliceStats): TemplateResult {
    if (!slice?.longestWinFen) return html`<span class="muted">none</span>`;
    const { longestWin, longestWinFen } = slice;
    const label = `Open the win in ${longestWin} plies of ${describeSides(slice).join(' against ')}`;
    const open = (): void => {
      const detail = checkers.parsePosition(longestWinFen);
      this.dispatchEvent(
        new CustomEvent('open-position', { detail, bubbles: true, composed: true }),
      );
    };
    return html`<button aria-label=${label} title=${label} @click=${open}>${longestWin}</button>`;
  }
}
