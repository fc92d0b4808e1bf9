import { css, html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { createControl } from '../../../src/runtime/task-control.js';
import { mapTriple, type Triple } from '../../../src/games/rings/rules/rules.js';
import {
  observePeriods,
  periodAlong,
  type PeriodGroup,
  type Values,
} from '../../../src/games/rings/tables/statistics.js';
import { indexOf, stridesOf } from '../../../src/games/rings/tables/table.js';
import { nameRules, type Colouring } from './colouring.js';
import { clamp } from './map/frame.js';
import { nearestCell } from './map/slice.js';
import { count, percent, ringsStyles } from './parts.js';
import { PILE_LETTERS } from './view.js';

const GROUPS_SHOWN = 4;
const STRIP_CELLS = 101;

/** The periods of what the map shows, along each pile: of every line, and of the selected cell's. */
@customElement('pb-rings-periods')
export class PeriodsCard extends LitElement {
  static override styles = [
    ringsStyles,
    css`
      .card {
        height: 100%;
      }
      .pile {
        gap: 5px;
      }
      .pile .row {
        gap: 4px;
      }
      svg {
        width: 100%;
        height: 16px;
        border-radius: 3px;
        shape-rendering: crispEdges;
      }
      .badge {
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) colouring!: Colouring;
  @property({ attribute: false }) at!: Triple<bigint>;

  /** By pile, as far as they have been observed. */
  @state() private groups: PeriodGroup[][] = [];

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('colouring')) void this.observe();
  }

  /** Values on a scale grow without end: what may repeat is the step from each to the next. */
  private valuesAlong(pile: number): Values {
    const { values, names } = this.colouring;
    const stride = stridesOf(this.colouring.table.box)[pile];
    return names ? values : (index) => values(index) - values(Math.max(index - stride, 0));
  }

  /** In slices, so that a large table does not hold up the page. */
  private async observe(): Promise<void> {
    const { colouring } = this;
    const { table } = colouring;
    const isStopped = (): boolean => colouring !== this.colouring || !this.isConnected;
    const control = createControl({ sliced: true, isStopped });
    this.groups = [];
    for (const pile of PILE_LETTERS.keys()) {
      const groups = await observePeriods(this.valuesAlong(pile), table.box, pile, control);
      if (!groups || isStopped()) return;
      this.groups = [...this.groups, groups];
    }
  }

  private renderGroups(groups: readonly PeriodGroup[] | undefined): TemplateResult {
    if (!groups) return html`<span class="badge">looking…</span>`;
    const all = groups.reduce((sum, { lines }) => sum + lines, 0);
    const rest = groups.length - GROUPS_SHOWN;
    const badge = ({ length, lines, latestFrom }: PeriodGroup): TemplateResult =>
      html`<span
        class="badge"
        title="${count(lines)} lines${length ? `, all by ${latestFrom}` : ''}"
      >
        <b>${length ? `period ${length}` : 'none seen'}</b> ${percent(lines, all)}
      </span>`;
    return html`${groups.slice(0, GROUPS_SHOWN).map(badge)}
    ${rest > 0 ? html`<span class="muted small">and ${rest} more</span>` : nothing}`;
  }

  private renderPile(letter: string, pile: number): TemplateResult {
    const { box } = this.colouring.table;
    const { values, colours } = this.colouring;
    const cell = nearestCell(box, this.at);
    const start = indexOf(
      box,
      mapTriple(cell, (rings, each) => (each === pile ? 0 : rings)),
    );
    const period = periodAlong(this.valuesAlong(pile), box, pile, start);
    const length = Math.min(box[pile] + 1, STRIP_CELLS);
    const first = clamp(cell[pile] - Math.floor(length / 2), 0, box[pile] + 1 - length);
    const stride = stridesOf(box)[pile];
    const strip = Array.from({ length }, (_, x) => {
      const fill = colours[values(start + (first + x) * stride)];
      return svg`<rect x=${x} width="1" height="1" fill=${fill} />`;
    });
    const line = cell.map((rings, each) => (each === pile ? letter : rings)).join(', ');
    return html`<div class="stack pile">
      <div class="row">
        <h3>Along ${letter}</h3>
        <span class="spacer"></span>${this.renderGroups(this.groups[pile])}
      </div>
      <svg viewBox="0 0 ${length} 1" preserveAspectRatio="none" aria-hidden="true">${strip}</svg>
      <p class="muted small">
        The line (${line}) shows
        ${period ? `period ${period.length} from ${letter} = ${period.from}` : 'no period'}.
      </p>
    </div>`;
  }

  override render(): TemplateResult {
    const { table, names, title } = this.colouring;
    return html`<section class="card stack" aria-labelledby="periods">
      <h2 id="periods">Observed periods of the ${names ? '' : 'steps in'} ${title}</h2>
      <p class="muted small">
        Observed within this table (${nameRules(table.rules)}), not proved: the share of lines whose
        end repeats at least three times, over half their length or more.
      </p>
      ${PILE_LETTERS.map((letter, pile) => this.renderPile(letter, pile))}
    </section>`;
  }
}
