import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { mapTriple } from '../../../src/games/rings/rules/rules.js';
import { cellCount, codeNames, indexOf, isWon } from '../../../src/games/rings/tables/table.js';
import { stepsFrom, stridesOf } from '../../../src/games/rings/tables/table.js';
import type { Box, Cell, Step, Table } from '../../../src/games/rings/tables/table.js';
import { valueOf } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import { ringsStyles } from './parts.js';

/** As much of a table as fits the card. No cell of a corner depends on one outside it. */
const CORNER: Box = [3, 3, 6];

const upTo = (last: number): number[] => [...Array(last + 1).keys()];
const nameOf = (cell: Cell): string => `(${cell.join(', ')})`;

/** The cells that decide one: the first that is lost, or else all that a move leads to. */
function deciding(steps: readonly Step[]): readonly Step[] {
  const winning = steps.find(({ value }) => value.result === 'win');
  return winning ? [winning] : steps;
}

function explain(table: Table, cell: Cell): string {
  const steps = stepsFrom(table, cell);
  const won = isWon(table, indexOf(table.box, cell));
  if (steps.length === 0) return `has no move, so it is ${won ? 'won' : 'lost'}.`;
  if (!won) return 'is lost: every move leaves the opponent a won cell.';
  const [{ move, cell: after }] = deciding(steps);
  return `is won: move ${move.code} leaves the opponent ${nameOf(after)}, which is lost.`;
}

/** Fills a corner of the table a cell at a time, and marks the cells that each one reads. */
@customElement('pb-rings-fill')
export class FillCard extends LitElement {
  static override styles = [
    ringsStyles,
    css`
      :host {
        grid-column: 1 / -1;
      }
      input {
        flex: 1;
        min-width: 80px;
      }
      .slices {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
        gap: var(--gap);
      }
      table {
        table-layout: fixed;
        border-collapse: separate;
        border-spacing: 2px;
        font-size: 12px;
      }
      table :is(th, td) {
        height: 26px;
        padding: 0;
        border: 0;
        border-radius: 4px;
        text-align: center;
      }
      td {
        background: var(--sunken);
        cursor: pointer;
      }
      .won {
        background: var(--good-soft);
      }
      .lost {
        background: var(--bad-soft);
      }
      .read {
        outline: 2px dotted var(--text);
        outline-offset: -2px;
      }
      .decides {
        outline-style: solid;
      }
      td[aria-current='step'] {
        background: var(--accent);
        color: var(--on-accent);
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  @state() private step = 0;

  private get corner(): Box {
    return mapTriple(CORNER, (rings, pile) => Math.min(rings, this.table.box[pile]));
  }

  private renderSlices(current: Cell): TemplateResult[] {
    const { table, corner } = this;
    const steps = stepsFrom(table, current);
    const names = codeNames(table.rules);
    const renderCell = (cell: Cell): TemplateResult => {
      const [place, index] = [indexOf(corner, cell), indexOf(table.box, cell)];
      const ahead = place - indexOf(corner, current);
      const leadsHere = (step: Step): boolean => indexOf(corner, step.cell) === place;
      const [filled, won] = [ahead <= 0, isWon(table, index)];
      const classes = {
        won: filled && won,
        lost: filled && !won,
        read: steps.some(leadsHere),
        decides: deciding(steps).some(leadsHere),
      };
      return html`<td
        class=${classMap(classes)}
        aria-current=${ahead === 0 ? 'step' : 'false'}
        @click=${() => (this.step = place)}
      >
        ${filled ? (won && table.codes[index] === 0 ? 'W' : names[table.codes[index]]) : ''}
      </td>`;
    };
    const [slices, rows, columns] = corner.map(upTo);
    return slices.map(
      (a) =>
        html`<table>
          <caption class="small">
            a = ${a}
          </caption>
          <tr>
            <th scope="col">b╲c</th>
            ${columns.map((c) => html`<th scope="col">${c}</th>`)}
          </tr>
          ${rows.map(
            (b) =>
              html`<tr>
                <th scope="row">${b}</th>
                ${columns.map((c) => renderCell([a, b, c]))}
              </tr>`,
          )}
        </table>`,
    );
  }

  override render(): TemplateResult {
    const { corner } = this;
    const last = cellCount(corner) - 1;
    const step = Math.min(this.step, last);
    const cell = mapTriple(
      stridesOf(corner),
      (stride, pile) => Math.floor(step / stride) % (corner[pile] + 1),
    );
    const stepBy = (change: number) => () => (this.step = Math.max(step + change, 0));
    return html`<section class="card stack" aria-labelledby="fill">
      <h2 id="fill">Step through the fill</h2>
      <p class="muted small">
        Every move leads to a cell that is filled already. Those cells are outlined, with a solid
        line if they decide this one.
      </p>
      <div class="row">
        <button class="square" aria-label="Previous cell" @click=${stepBy(-1)}>
          ${icon('previous')}
        </button>
        <button class="square" aria-label="Next cell" @click=${stepBy(1)}>${icon('next')}</button>
        <input
          type="range"
          aria-label="Cell of the fill"
          aria-valuetext=${nameOf(cell)}
          max=${last}
          .value=${String(step)}
          @input=${(event: Event) => (this.step = Number(valueOf(event)))}
        />
      </div>
      <p aria-live="polite"><b>${nameOf(cell)}</b> ${explain(this.table, cell)}</p>
      <div class="slices">${this.renderSlices(cell)}</div>
    </section>`;
  }
}
