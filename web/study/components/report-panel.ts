import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { namedLike } from '../../../src/study/collections/search.js';
import type { Header } from '../../../src/study/collections/segment.js';
import {
  playerKey,
  reportAsOne,
  reportByPlayer,
  type PlayerReport,
} from '../../../src/study/report.js';
import { VERDICTS } from '../../../src/study/review.js';
import { swatch } from '../../analysis/components/workbench-element.js';
import { percent, plural } from '../../analysis/values.js';
import { selectField } from '../../ui/controls.js';
import { isMistake, MistakeSession, type Mistake } from '../practice/mistakes.js';
import { renderRun } from './review-run.js';
import { SIDES, StudyElement, studyStyles } from './study-element.js';

/** The rest are found by searching for them. */
const MOST_PLAYERS = 30;
/** More are folded away. */
const MOST_OPENINGS = 6;
const MOST_SPELLINGS = 3;

interface Entry {
  readonly report: PlayerReport;
  isPlayer(name: string): boolean;
}

/** Reviews the listed games, and reports on them by player. */
@customElement('pb-report-panel')
export class ReportPanel extends StudyElement {
  static override styles = [
    studyStyles,
    css`
      .start {
        align-items: end;
      }
      .marks {
        gap: 0 8px;
      }
      details > section.stack {
        padding-top: 0;
      }
      details {
        border-top: 1px solid var(--border);
      }
      summary {
        padding: 8px 12px;
        overflow-wrap: anywhere;
      }
      summary .small {
        display: block;
        padding-left: 15px;
      }
      :is(th, td) {
        padding: 4px;
      }
    `,
  ];

  /** The player whose openings are all shown. */
  @state() private unfolded = '';

  /** The names that the player filter finds come first, as one player: `M Tinsley / MF Tinsley`. */
  private entriesOf(reviewed: readonly Header[]): Entry[] {
    const { saved, filter } = this.study;
    const games = reviewed.map(({ id }) => saved.digestOf(id)!.reviewed!);
    const entries = reportByPlayer(games).map((report) => ({
      report,
      isPlayer: (name: string) => playerKey(name) === playerKey(report.name),
    }));
    const isPlayer = namedLike(filter.player ?? '');
    const names = entries.map(({ report }) => report.name).filter(isPlayer);
    if (!filter.player?.trim() || names.length < 2) return entries;
    const shown = names.length > MOST_SPELLINGS ? [...names.slice(0, MOST_SPELLINGS), '…'] : names;
    const [report] = reportAsOne(games, shown.join(' / '), isPlayer);
    return [{ report, isPlayer }, ...entries];
  }

  private retry({ isPlayer }: Entry, games: readonly Header[]): void {
    const { saved, collections, practice } = this.study;
    const mistakes = games.flatMap((game): Mistake<unknown>[] => {
      const sides = SIDES.filter((side) => isPlayer(game[side]));
      return (saved.digestOf(game.id)?.reviews ?? [])
        .filter((review) => isMistake(review) && sides.includes(review.side))
        .map((review) => ({ review, record: () => collections.recordOf(game.id) }));
    });
    practice.start((stage) => new MistakeSession(stage, mistakes));
  }

  private renderOpenings({ name, openings }: PlayerReport): TemplateResult {
    const { players } = this.workbench;
    const rows = openings.slice(0, name === this.unfolded ? undefined : MOST_OPENINGS).map(
      ({ opening, side, wins, draws, losses }) =>
        html`<tr>
          <th scope="row">
            ${swatch(players[side])}<span class="visually-hidden">${players[side].name}:</span>
            ${opening}
          </th>
          ${[wins, draws, losses].map((count) => html`<td class="number">${count}</td>`)}
        </tr>`,
    );
    return html`<table class="small" ?hidden=${rows.length === 0}>
        <thead>
          <tr>
            <th>Opening</th>
            ${['Won', 'Drawn', 'Lost'].map((heading) => html`<th class="number">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      <div ?hidden=${rows.length === openings.length}>
        <button class="chip" @click=${() => (this.unfolded = name)}>
          All ${openings.length} openings
        </button>
      </div>`;
  }

  private renderPlayer(entry: Entry, reviewed: readonly Header[], open: boolean): TemplateResult {
    const player = entry.report;
    const { name, games, wins, draws, losses, accuracy, moves, lostIn } = player;
    const marks = VERDICTS.map(
      ({ verdict }) =>
        html`<span class=${verdict}>
          ${plural(player[verdict], verdict, verdict === 'inaccuracy' ? 'inaccuracies' : undefined)}
        </span>`,
    );
    const phases = Object.entries(lostIn).flatMap(([phase, count]) =>
      count ? `${count} in the ${phase}` : [],
    );
    const hasMarks = VERDICTS.some(({ verdict }) => player[verdict] > 0);
    return html`<details ?open=${open}>
      <summary>
        <strong>${name}</strong>
        <span class="muted small">
          ${plural(games, 'game')} · +${wins} =${draws} −${losses}
          ${accuracy === null ? '' : `· accuracy ${percent(accuracy)}`}
        </span>
      </summary>
      <section class="stack">
        <p class="row small marks">In ${plural(moves, 'move')}: ${marks}</p>
        <p class="small" ?hidden=${phases.length === 0}>Games lost: ${phases.join(', ')}</p>
        ${this.renderOpenings(player)}
        <div ?hidden=${!hasMarks}>
          <button @click=${() => this.retry(entry, reviewed)}>Retry these mistakes</button>
        </div>
      </section>
    </details>`;
  }

  private renderStart(games: readonly Header[], done: number): TemplateResult {
    const { settings } = this.workbench.review;
    const start = () => this.study.review.start(games, settings.values.timeMs);
    if (done === games.length) return html`<p class="muted">${plural(done, 'game')} reviewed.</p>`;
    return html`<p class=${done > 0 ? 'banner warning' : 'muted'}>
        ${
          done > 0
            ? `Partial: ${done} of ${plural(games.length, 'game')} reviewed`
            : 'The engine reviews the listed games, for each player’s accuracy, openings and losses. You can stop, and go on another day.'
        }
      </p>
      <div class="row start">
        ${selectField('Time a move', settings, 'timeMs', (time) => `${time / 1000} s`)}
        <button class="primary" @click=${start}>
          ${done > 0 ? 'Go on' : `Review ${plural(games.length, 'game')}`}
        </button>
      </div>`;
  }

  override render(): TemplateResult {
    const { found, saved, review } = this.study;
    const games = found.games.filter(({ plies }) => plies > 0);
    const reviewed = games.filter(({ id }) => saved.digestOf(id)?.reviewed);
    const players = this.entriesOf(reviewed);
    const isNameless = reviewed.length > 0 && players.length === 0;
    return html`<section class="stack">
        ${renderRun(review, this.renderStart(games, reviewed.length))}
        ${isNameless ? html`<p class="muted">These games name no players to report on.</p>` : nothing}
      </section>
      ${players.slice(0, MOST_PLAYERS).map((player, index) => this.renderPlayer(player, reviewed, index === 0))}
      <p class="empty" ?hidden=${players.length <= MOST_PLAYERS}>
        Search for a name to see other players.
      </p>`;
  }
}
