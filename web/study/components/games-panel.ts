import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Header } from '../../../src/study/collections/segment.js';
import { plural } from '../../analysis/values.js';
import { icon, iconButton } from '../../ui/icons.js';
import { isImported } from '../store/imported-id.js';
import { filterStyles, foldedFilters, textFilter, unfoldedFilters } from './filters.js';
import { gameList, listStyles } from './game-list.js';
import { renderImport } from './import-report.js';
import './manage-panel.js';
import './report-panel.js';
import { chooseFiles, StudyElement, studyStyles, undoably } from './study-element.js';

type View = 'list' | 'report' | 'manage';

/** The collections: their games in a list to search, their review, and their upkeep. */
@customElement('pb-games-panel')
export class GamesPanel extends StudyElement {
  static override styles = [studyStyles, listStyles, filterStyles];

  @state() private view: View = 'list';
  @state() private unfolded = false;
  @query('.scroller') private scroller!: HTMLElement;
  private shown: readonly unknown[] = [];

  override updated(): void {
    const shown = [this.view, this.unfolded, this.study.scope, this.study.filter];
    if (shown.some((part, index) => part !== this.shown[index])) this.scroller.scrollTop = 0;
    this.shown = shown;
  }

  /** The filters' fields would leave another view no room. */
  private show(view: View): void {
    this.view = view;
    this.unfolded = false;
  }

  private importFiles(): void {
    this.show('list');
    chooseFiles((files) => void this.study.import(files));
  }

  private toggle(view: View, label: string): TemplateResult {
    const isShown = this.view === view;
    return html`<button
      class="chip"
      aria-pressed=${isShown}
      @click=${() => this.show(isShown ? 'list' : view)}
    >
      ${label}
    </button>`;
  }

  /** Only the game on the board has the button, which keeps the list quiet. */
  private renderRemove({ id }: Header, current: string): unknown {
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
    const { games, nodes, problem } = study.found;
    const current = this.workbench.desk.id;
    if (games.length > 0) {
      const beside = (game: Header) => this.renderRemove(game, current);
      const open = (game: Header) => this.open({ game, node: nodes?.get(game) });
      return gameList(games, { current, open, beside });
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
    if (view === 'report')
      return html`<pb-report-panel .workbench=${workbench} .study=${study}></pb-report-panel>`;
    if (view === 'manage')
      return html`<pb-manage-panel .workbench=${workbench} .study=${study}></pb-manage-panel>`;
    return this.renderList();
  }

  override render(): TemplateResult {
    const { study, unfolded } = this;
    const [found, all] = [study.found.games.length, study.scope.games.length];
    return html`<header class="stack">
        <div class="row line">
          ${this.renderScopes()}
          <button class=${all === 0 ? 'primary' : ''} @click=${this.importFiles}>
            ${icon('open')} Import
          </button>
        </div>
        <div class="row line">
          ${textFilter(this, 'words', 'Search the games', 'Player, event, date or opening')}
          <button aria-pressed=${unfolded} @click=${() => (this.unfolded = !unfolded)}>
            Filters
          </button>
        </div>
        ${renderImport(study)}
        <div class="row line">
          <span class="count muted small spacer" role="status">
            ${found < all ? `${found.toLocaleString('en')} of ` : ''}${plural(all, 'game')}
          </span>
          ${this.toggle('report', 'Report')} ${this.toggle('manage', 'Manage')}
        </div>
      </header>
      <div class="scroller" tabindex="0">
        ${unfolded ? unfoldedFilters(this) : foldedFilters(this)} ${this.renderView()}
      </div>`;
  }
}
