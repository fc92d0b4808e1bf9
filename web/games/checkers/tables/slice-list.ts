import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { checkers } from '../../../../src/games/checkers/rules/game.js';
import {
  describeSides,
  EXACT_PIECES,
  nameOf,
  type Material,
} from '../../../../src/games/checkers/tables/material.js';
import {
  totalsOf,
  type SliceStats,
  type ResultCounts,
} from '../../../../src/games/checkers/tables/stats.js';
import { sharedStyles } from '../../../ui/styles.js';

const RESULTS = ['win', 'draw', 'loss'] as const;
const PARTICIPLES = { win: 'won', draw: 'drawn', loss: 'lost' };

/** In plies; or without distances, in king moves before a capture or a man's move. */
function lengthOf(slice: SliceStats): number {
  return slice.kingMoves ?? slice.longestWin ?? 0;
}

function renderCounts(tally: ResultCounts): TemplateResult {
  const counts = RESULTS.map((each) => `${tally[each].toLocaleString('en')} ${PARTICIPLES[each]}`);
  return html`
    <div class="shares" aria-hidden="true">
      ${RESULTS.map(
        (each) => html`<span class=${each} style=${styleMap({ flexGrow: tally[each] })}></span>`,
      )}
    </div>
    <div class="counts muted">${counts.map((count) => html`<span>${count}</span> `)}</div>
  `;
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
      th,
      td {
        padding: 6px 4px;
      }
      thead th {
        vertical-align: bottom;
      }
      .number {
        width: 56px;
      }
      tr[aria-current] {
        background: var(--accent-soft);
      }
      td button {
        width: 44px;
        padding: 0;
      }
      .shares {
        display: flex;
        height: 4px;
        margin: 3px 0;
        overflow: hidden;
        border-radius: 2px;
      }
      .win {
        background: var(--good);
      }
      .draw {
        background: var(--border-strong);
      }
      .loss {
        background: var(--bad);
      }
      .counts {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        column-gap: 8px;
        font-size: 11.5px;
        font-weight: 400;
        font-variant-numeric: normal;
      }
    `,
  ];

  protected override render(): TemplateResult | typeof nothing {
    const totals = totalsOf(this.slices);
    const sizes = Object.keys(totals).map(Number);
    if (sizes.length === 0) return nothing;
    const current = this.slices.find(
      (each) => this.current && nameOf(each) === nameOf(this.current),
    );
    const pieces = this.chosenPieces ?? current?.pieces ?? Math.max(...sizes);
    const slices = this.slices.filter((each) => each.pieces === pieces);
    const [longest] = slices.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    const unit = pieces > EXACT_PIECES ? "king moves before a capture or a man's move" : 'plies';
    return html`
      <div class="stack">
        <div class="row">
          <h2 class="spacer">Endings</h2>
          <div class="row" role="group" aria-label="Number of pieces">
            <span class="muted small" aria-hidden="true">Pieces</span>
            ${sizes.map((size) => this.renderChoice(size, size === pieces))}
          </div>
        </div>
        <p class="muted small">Choose a longest win, in ${unit}, to put it on the board.</p>
        <table aria-label="Endings of ${pieces} pieces">
          <thead>
            <tr>
              <th scope="col">Side to move v the other</th>
              <th scope="col" class="number">Longest win</th>
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">All of ${pieces} pieces ${renderCounts(totals[pieces])}</th>
              <td class="number">${this.renderLongest(longest)}</td>
            </tr>
            ${slices.map((slice) => this.renderSlice(slice, slice === current))}
          </tbody>
        </table>
      </div>
    `;
  }

  private renderChoice(pieces: number, chosen: boolean): TemplateResult {
    const choose = (): number => (this.chosenPieces = pieces);
    return html`<button class="square" aria-pressed=${chosen} @click=${choose}>${pieces}</button>`;
  }

  private renderSlice(slice: SliceStats, isCurrent: boolean): TemplateResult {
    const [mover, other] = describeSides(slice);
    return html`
      <tr aria-current=${isCurrent ? 'true' : nothing}>
        <th scope="row">${mover} <span class="muted">v</span> ${other} ${renderCounts(slice)}</th>
        <td class="number">${this.renderLongest(slice)}</td>
      </tr>
    `;
  }

  private renderLongest(slice: SliceStats): TemplateResult {
    const fen = slice.slowestWinFen ?? slice.longestWinFen;
    if (!fen) return html`<span class="muted small">${slice.win > 0 ? '0' : 'none'}</span>`;
    const win = slice.slowestWinFen ? 'slowest win' : `win in ${lengthOf(slice)} plies`;
    const label = `Open the ${win} of ${describeSides(slice).join(' against ')}`;
    const open = (): void => {
      const detail = checkers.parsePosition(fen);
      this.dispatchEvent(
        new CustomEvent('open-position', { detail, bubbles: true, composed: true }),
      );
    };
    return html`<button aria-label=${label} title=${label} @click=${open}>
      ${lengthOf(slice)}
    </button>`;
  }
}
