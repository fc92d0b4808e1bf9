import { computed } from '@lit-labs/signals';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Line } from '../../../src/game/analysis.js';
import { opponentOf, type Move } from '../../../src/game/game.js';
import { Tally, type Exploration } from '../../../src/study/collections/explore.js';
import { eachVisit } from '../../../src/study/collections/find.js';
import { playedBy } from '../../../src/study/collections/search.js';
import type { Header } from '../../../src/study/collections/segment.js';
import type { Results } from '../../../src/study/report.js';
import { chanceBar, chanceBarStyles } from '../../analysis/components/chance-bar.js';
import { follow } from '../../analysis/state/follow.js';
import { labelValue, plural } from '../../analysis/values.js';
import { icon } from '../../ui/icons.js';
import { MoveValues } from '../state/move-values.js';
import { ALL_GAMES } from '../state/scope.js';
import { isImported } from '../store/imported-id.js';
import { colourFilter, textFilter } from './filters.js';
import { gameList, listStyles } from './game-list.js';
import { renderImport } from './import-report.js';
import { chooseFiles, StudyElement, studyStyles } from './study-element.js';

/** Lines that the person has only tried out are saved too, with no player and no result. */
function isEvidence({ id, first, second, winner }: Header): boolean {
  return winner !== null || isImported(id) || !!(first || second);
}

/** What was played in the position on the board, and the games that reached it. */
@customElement('pb-explorer-panel')
export class ExplorerPanel extends StudyElement {
  static override styles = [
    studyStyles,
    listStyles,
    chanceBarStyles,
    css`
      :is(th, td) {
        padding: 0 8px;
        white-space: nowrap;
      }
      thead th,
      tfoot tr > * {
        height: 30px;
      }
      tr > :first-child {
        padding-left: 12px;
      }
      tr > :last-child {
        width: 100%;
        padding-right: 12px;
      }
      tbody tr {
        cursor: pointer;
      }
      tbody tr:hover,
      tfoot {
        background: var(--sunken);
      }
      tbody button.quiet {
        min-height: 32px;
        padding: 0;
        font-weight: 600;
      }
      .caption {
        padding: 8px 12px 2px;
      }
    `,
  ];

  private stay = new AbortController();
  private values!: MoveValues<unknown>;
  private readonly found = computed(() => this.find());
  private readonly booked = computed(() => {
    const { view, position } = this.workbench;
    return view.book?.current?.linesAt(position) ?? [];
  });

  override connectedCallback(): void {
    const { signal } = (this.stay = new AbortController());
    this.values = new MoveValues(this.workbench.game, signal);
    follow(
      signal,
      () => [this.workbench.analysis.shown, this.found.get(), this.booked.get()],
      () => this.evaluate(),
    );
    void this.workbench.view.book?.load();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stay.abort();
    this.workbench.analysis.showPreview();
  }

  /** Among one's own games the lines that were tried do count, but for the one on the board. */
  private find(): { exploration: Exploration; games: Header[] } {
    const { studied, scope, filter } = this.study;
    const { position, toMove, desk } = this.workbench;
    const current = desk.id;
    const isPlayers = playedBy(toMove, filter);
    const tally = new Tally(studied, position);
    const games: Header[] = [];
    eachVisit(studied, scope.segments, position, (visit) => {
      const { game } = visit;
      const counts = isEvidence(game) || (scope.id !== ALL_GAMES && game.id !== current);
      if (!counts || !isPlayers(visit)) return;
      tally.add(visit);
      games.push(game);
    });
    return { exploration: tally.exploration, games };
  }

  private openHere(game: Header): void {
    const { studied, scope } = this.study;
    eachVisit(studied, scope.segments, this.workbench.position, (visit) => {
      if (visit.game.id === game.id) this.open(visit);
    });
  }

  private evaluate(): void {
    const { analysis, position } = this.workbench;
    const played = this.found.get().exploration.moves.map(({ move }) => move);
    const legal = this.workbench.game.legalMoves(position);
    const needsSearch = analysis.shown && this.booked.get().length === 0;
    const wanted = needsSearch ? played.filter((move) => legal.includes(move)) : [];
    void this.values.search(position, wanted);
  }

  private preview(move: Move): void {
    const { analysis, game, position } = this.workbench;
    if (analysis.preview[0] === move) return;
    analysis.showPreview(game.legalMoves(position).includes(move) ? [move] : []);
  }

  private play(move: Move): void {
    this.workbench.analysis.showPreview();
    this.workbench.play(move);
  }

  private findMaterial(): void {
    const { study, workbench } = this;
    const { player, side } = study.filter;
    study.setFilter({
      player,
      side,
      material: study.studied.material?.describe(workbench.position),
    });
    workbench.screen.showTab('games');
  }

  private renderBar({ wins, draws, losses }: Results): TemplateResult | typeof nothing {
    const { players, toMove } = this.workbench;
    const decided = wins + draws + losses;
    if (decided === 0) return nothing;
    const won = { [toMove]: wins, [opponentOf(toMove)]: losses };
    const { first, second } = players;
    const label = `${first.name} won ${won.first}, ${draws} drawn, ${second.name} won ${won.second}`;
    const shares = { win: wins / decided, draw: draws / decided, loss: losses / decided };
    return chanceBar(players, toMove, shares, label);
  }

  /** A proof outranks the book, and the book a search. */
  private valueOfMove(move: Move): string {
    const { analysis, position } = this.workbench;
    const isIt = (line: Line): boolean => line.move === move;
    const searched = [...(analysis.current?.lines ?? []), ...this.values.linesAt(position)].find(
      isIt,
    );
    const line = searched?.proven ? searched : (this.booked.get().find(isIt) ?? searched);
    return line ? labelValue(line) : '';
  }

  private renderMoves(found: Exploration): TemplateResult {
    const { workbench } = this;
    const showsValues = workbench.analysis.shown;
    const valueCell = (text: string) =>
      showsValues ? html`<td class="number">${text}</td>` : nothing;
    const rows = found.moves.map(
      (row) =>
        html`<tr
          @click=${() => this.play(row.move)}
          @pointermove=${({ pointerType }: PointerEvent) => pointerType === 'mouse' && this.preview(row.move)}
        >
          <th scope="row"><button class="quiet">${row.move}</button></th>
          <td class="number">${row.games.toLocaleString('en')}</td>
          ${valueCell(this.valueOfMove(row.move))}
          <td>${this.renderBar(row)}</td>
        </tr>`,
    );
    return html`<table aria-label="Moves played">
      <thead>
        <tr>
          <th>Move</th>
          <th class="number">Games</th>
          ${showsValues ? html`<th class="number" title="For the side to move">${this.booked.get().length > 0 ? 'Book' : 'Engine'}</th>` : nothing}
          <th>Results</th>
        </tr>
      </thead>
      <tbody @pointerleave=${() => workbench.analysis.showPreview()}>
        ${rows}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">All</th>
          <td class="number">${found.games.toLocaleString('en')}</td>
          ${valueCell('')}
          <td>${this.renderBar(found)}</td>
        </tr>
      </tfoot>
    </table>`;
  }

  private renderMaterial(): TemplateResult | undefined {
    return (
      this.study.studied.material &&
      html`<button class="chip" @click=${this.findMaterial}>Find this material</button>`
    );
  }

  private renderFindings(): TemplateResult {
    const { study, workbench } = this;
    const { exploration, games } = this.found.get();
    if (games.length > 0) {
      const list = gameList(games, {
        current: workbench.desk.id,
        open: (game) => this.openHere(game),
      });
      return html`${this.renderMoves(exploration)}
        <div class="row line caption">
          <h3 class="spacer">The games</h3>
          ${this.renderMaterial()}
        </div>
        ${list}`;
    }
    if (study.library.shelves.length > 0) {
      // They may begin on another board than this one.
      const game = workbench.work.path.length === 0 && study.scope.games.find(isEvidence);
      return html`<div class="empty stack">
        <p>No game reaches this position.</p>
        ${game ? html`<button @click=${() => this.open({ game, node: 0 })}>Go to where the first game begins</button>` : this.renderMaterial()}
      </div>`;
    }
    return html`<div class="empty stack">
      <p>Import a file of games, and see what was played in any position, and how it went.</p>
      <button class="primary" @click=${() => chooseFiles((files) => void study.import(files))}>
        ${icon('open')} Import games
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const { study, workbench } = this;
    if (workbench.concealed)
      return html`<p class="empty">The explorer is hidden while you play.</p>`;
    return html`<header class="stack">
        <div class="row line">
          ${this.renderScopes()} ${textFilter(this, 'player', 'Player')}
          ${study.filter.player?.trim() ? colourFilter(this) : nothing}
        </div>
        ${renderImport(study)}
      </header>
      <div class="scroller" tabindex="0">
        <span class="visually-hidden" role="status"
          >${plural(this.found.get().games.length, 'game')}</span
        >
        ${this.renderFindings()}
      </div>`;
  }
}
