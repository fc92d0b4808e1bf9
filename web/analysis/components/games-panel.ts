import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { valueOf } from '../../ui/controls.js';
import { sharedStyles } from '../../ui/styles.js';
import type { BadRecord, Collection, ListedGame } from '../state/collection.js';
import { knownDate, pairing, plural } from '../values.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

const ROW_PX = 50;
/** Only this many rows are in the page, around those in view, however long the list. */
const ROWS_DRAWN = 50;
const ROWS_ABOVE = 5;
const FAULTS_A_PAGE = 200;

/** A collection: its games in a searchable list, and its bad records. */
@customElement('pb-games-panel')
export class GamesPanel extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      header.stack {
        gap: 6px;
        padding: 10px 12px;
        border-bottom: 1px solid var(--border);
      }
      .scroller {
        flex: 1 1 0;
        scrollbar-width: thin;
        overflow-anchor: none;
      }
      button.item {
        display: grid;
        grid-template-columns: 42px minmax(0, 1fr) auto;
        align-content: center;
        gap: 0 8px;
        height: ${ROW_PX}px;
        border-radius: 0;
        font-variant-numeric: tabular-nums;
        outline-offset: -2px;
      }
      .index {
        grid-row: span 2;
      }
      .faults li {
        padding: 8px 12px;
        border-bottom: 1px solid var(--border);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private firstRow = 0;
  @state() private faultsShown = 0;
  @query('.scroller') private scroller!: HTMLElement;

  private get collection(): Collection<unknown> {
    return this.workbench.importer.collection!;
  }

  private search(event: Event): void {
    this.collection.query = valueOf(event);
    this.faultsShown = this.firstRow = this.scroller.scrollTop = 0;
    this.requestUpdate();
  }

  private followScroll(): void {
    this.firstRow = Math.max(0, Math.floor(this.scroller.scrollTop / ROW_PX) - ROWS_ABOVE);
  }

  private toggleFaults(): void {
    this.faultsShown = this.faultsShown > 0 ? 0 : FAULTS_A_PAGE;
    this.scroller.scrollTop = 0;
  }

  private renderGame(game: ListedGame): TemplateResult {
    const { index, event, date, result, plies } = game;
    const names = pairing(game);
    const details = [names && event, knownDate(date)].filter(Boolean).join(' · ');
    return html`<li>
      <button
        class="item"
        aria-current=${this.workbench.importer.isOnBoard(game)}
        @click=${() => this.workbench.importer.openListed(game)}
      >
        <span class="index muted small">${index}</span>
        <span class="ellipsis">${names || event || `Game ${index}`}</span>
        <strong class="small number">${result}</strong>
        <span class="muted small ellipsis">${details}</span>
        <span class="muted small number">${plural(plies, 'ply', 'plies')}</span>
      </button>
    </li>`;
  }

  private renderGames(games: readonly ListedGame[]): TemplateResult {
    if (games.length === 0) return html`<p class="empty">No game matches.</p>`;
    const first = Math.min(this.firstRow, games.length - 1);
    const box = { height: `${games.length * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` };
    return html`<ul class="plain" aria-label="Games" style=${styleMap(box)}>
      ${repeat(
        games.slice(first, first + ROWS_DRAWN),
        (game) => game,
        (game) => this.renderGame(game),
      )}
    </ul>`;
  }

  private renderFaults(faults: readonly BadRecord[]): TemplateResult {
    const items = faults.slice(0, this.faultsShown).map(
      ({ index, line, error }) =>
        html`<li>
          <strong>Record ${index}, line ${line}</strong>
          <p class="muted small">${error}</p>
        </li>`,
    );
    return html`<ul class="plain faults" aria-label="Bad records">
      ${items}
      <li ?hidden=${faults.length <= this.faultsShown}>
        <button @click=${() => (this.faultsShown += FAULTS_A_PAGE)}>Show more</button>
      </li>
    </ul>`;
  }

  override render(): TemplateResult {
    const { name, games, faults, progress, query } = this.collection;
    const found = this.collection.search();
    const count = `${query ? `${found.length.toLocaleString('en')} of ` : ''}${plural(games.length, 'game')}`;
    const showsFaults = faults.length > 0 && (this.faultsShown > 0 || games.length === 0);
    if (showsFaults) this.faultsShown ||= FAULTS_A_PAGE;
    return html`<header class="stack">
        <input
          type="search"
          aria-label="Search the games"
          placeholder="Search by player, event, date or result"
          .value=${query}
          @input=${this.search}
        />
        <div class="row">
          <span class="muted small ellipsis spacer">${count} · ${name}</span>
          ${
            faults.length > 0
              ? html`<button class="chip" aria-pressed=${showsFaults} @click=${this.toggleFaults}>
                  ${plural(faults.length, 'bad record')}
                </button>`
              : nothing
          }
        </div>
        ${progress < 1 ? html`<progress aria-label="Reading" value=${progress}></progress>` : nothing}
      </header>
      <div class="scroller" tabindex="0" @scroll=${this.followScroll}>
        ${showsFaults ? this.renderFaults(faults) : this.renderGames(found)}
      </div>`;
  }
}
