import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Query } from '../../../src/study/collections/search.js';
import { plural } from '../../analysis/values.js';
import { valueOf } from '../../ui/controls.js';
import { icon, iconButton } from '../../ui/icons.js';
import { isImported } from '../store/imported-id.js';
import type { Filter, Listed } from '../state/study.js';
import { gameList, listStyles } from './game-list.js';
import { renderImport, renderRemarks } from './import-report.js';
import './manage-panel.js';
import './report-panel.js';
import {
  choice,
  chooseFiles,
  SIDES,
  StudyElement,
  studyStyles,
  undoably,
} from './study-element.js';

type View = 'list' | 'report' | 'manage' | 'remarks';

/** The collections: their games in a list to search, their review, and their upkeep. */
@customElement('pb-games-panel')
export class GamesPanel extends StudyElement {
  static override styles = [
    studyStyles,
    listStyles,
    css`
      .filters {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 6px;
        padding: 10px 12px;
        border-bottom: 1px solid var(--border);
        background: var(--sunken);
      }
      .filters > :nth-child(7) {
        grid-column: span 2;
      }
      .count {
        white-space: nowrap;
      }
      .remarks li {
        padding: 8px 12px;
        border-bottom: 1px solid var(--border);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private view: View = 'list';
  @state() private unfolded = false;
  @query('.scroller') private scroller!: HTMLElement;
  private shown: readonly unknown[] = [];

  override updated(): void {
    const shown = [this.view, this.unfolded, this.study.scope, this.study.filter];
    if (shown.some((part, index) => part !== this.shown[index])) this.scroller.scrollTop = 0;
    this.shown = shown;
  }

  /** Filters that are in force stay in view. */
  private get showsFilters(): boolean {
    const fields = Object.entries(this.study.filter);
    return this.unfolded || fields.some(([name, value]) => name !== 'words' && value);
  }

  private toggleFilters(): void {
    this.unfolded = !this.showsFilters;
    if (!this.unfolded) this.study.setFilter({ words: this.study.filter.words });
  }

  private importFiles(): void {
    this.view = 'list';
    chooseFiles((files) => void this.study.import(files));
  }

  private toggle(view: View, label: string): TemplateResult {
    const isShown = this.view === view;
    return html`<button
      class="chip"
      aria-pressed=${isShown}
      @click=${() => (this.view = isShown ? 'list' : view)}
    >
      ${label}
    </button>`;
  }

  private renderYear(field: 'since' | 'until', label: string): TemplateResult {
    const change = (event: Event): void =>
      this.changeFilter({ [field]: Number(valueOf(event)) || undefined } satisfies Filter);
    return html`<input
      type="number"
      aria-label=${label}
      placeholder=${label}
      .value=${live(String(this.study.filter[field] ?? ''))}
      @input=${change}
    />`;
  }

  private renderFilters(): TemplateResult {
    const { filter, studied } = this.study;
    const { players } = this.workbench;
    const own = [
      ['won', 'The player won'],
      ['lost', 'The player lost'],
    ] as const;
    const results = choice<NonNullable<Query['result']> | ''>(
      'Result',
      [
        ['', 'Any result'],
        ...(filter.player?.trim() ? own : []),
        ...SIDES.map((side) => [side, `${players[side].name} won`] as const),
        ['draw', 'Drawn'],
      ],
      filter.result ?? '',
      (result) => this.changeFilter({ result: result || undefined }),
    );
    return html`<div class="filters">
      ${this.renderFilterText('player', 'Player')} ${this.renderColours()}
      ${this.renderFilterText('opening', 'Opening')} ${results}
      ${this.renderYear('since', 'From year')} ${this.renderYear('until', 'To year')}
      ${studied.material && this.renderFilterText('material', 'Material', 'Material: three kings against two')}
    </div>`;
  }

  /** Only the game on the board has the button, which keeps the list quiet. */
  private renderRemove({ game: { id } }: Listed, current: string): unknown {
    const { shelf, collections, saved } = this.study;
    if (id !== current || (!shelf && isImported(id))) return nothing;
    const remove = () => (shelf ? collections.remove(shelf, id) : saved.delete(id));
    const [label, done] = shelf
      ? ['Remove from the collection', 'Removed']
      : ['Delete the game', 'Deleted'];
    return iconButton('trash', label, () => undoably('remove the game', done, remove));
  }

  private renderList(): TemplateResult {
    const { study } = this;
    const { games, problem } = study.found;
    const current = this.workbench.desk.id;
    if (games.length > 0) {
      const beside = (listed: Listed) => this.renderRemove(listed, current);
      return gameList(games, { current, open: (listed) => this.open(listed), beside });
    }
    if (study.scope.games.length > 0)
      return html`<p class="empty">${problem ?? 'No game matches.'}</p>`;
    return html`<p class="empty" ?hidden=${study.imports.filling !== null}>
      No games yet. Import or drop a file of ${study.studied.formats.writers[0].title}, and it stays
      in this browser. The games that you play and edit are under My games.
    </p>`;
  }

  private renderView(): TemplateResult {
    const { workbench, study, view } = this;
    const report = study.shelf?.collection.lastImport;
    if (view === 'remarks' && report?.remarks.length) return renderRemarks(report);
    if (view === 'report')
      return html`<pb-report-panel .workbench=${workbench} .study=${study}></pb-report-panel>`;
    if (view === 'manage')
      return html`<pb-manage-panel .workbench=${workbench} .study=${study}></pb-manage-panel>`;
    return this.renderList();
  }

  override render(): TemplateResult {
    const { study, showsFilters } = this;
    const [found, all] = [study.found.games.length, study.scope.games.length];
    const { bad = 0, remarks = [] } = study.shelf?.collection.lastImport ?? {};
    const remarksLabel =
      bad > 0 ? plural(bad, 'bad record') : plural(remarks.length, 'guess', 'guesses');
    return html`<header class="stack">
        <div class="row line">
          ${this.renderScopes()}
          <button class=${all === 0 ? 'primary' : ''} @click=${this.importFiles}>
            ${icon('open')} Import
          </button>
        </div>
        <div class="row line">
          ${this.renderFilterText('words', 'Search the games', 'Player, event, date or opening')}
          <button aria-pressed=${showsFilters} @click=${this.toggleFilters}>Filters</button>
        </div>
        ${renderImport(study)}
        <div class="row">
          <span class="count muted small spacer" role="status">
            ${found < all ? `${found.toLocaleString('en')} of ` : ''}${plural(all, 'game')}
          </span>
          ${remarks.length > 0 ? this.toggle('remarks', remarksLabel) : nothing}
          ${this.toggle('report', 'Report')} ${this.toggle('manage', 'Manage')}
        </div>
      </header>
      <div class="scroller" tabindex="0">
        ${showsFilters ? this.renderFilters() : nothing} ${this.renderView()}
      </div>`;
  }
}
