import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { tallyReview, VERDICTS, type MoveReview } from '../../../src/study/review.js';
import { selectField } from '../../ui/controls.js';
import { notify } from '../../ui/notices.js';
import { sharedStyles } from '../../ui/styles.js';
import { percent, plural } from '../values.js';
import { analysisStyles, swatch, WorkbenchElement } from './workbench-element.js';

const HEADINGS = { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' };

/** Starts a review, and lists the mistakes that it finds. */
@customElement('pb-review-panel')
export class ReviewPanel extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      .start {
        align-items: end;
      }
      th,
      td {
        padding-block: 3px;
      }
      .item strong {
        min-width: 78px;
      }
    `,
  ];

  private addToRecord(): void {
    this.workbench.review.addToRecord();
    this.workbench.screen.showTab('moves');
    notify('The review is now in the comments and variations, and is exported with them.');
  }

  private async start(begin: () => void): Promise<void> {
    if (await this.workbench.opponent.leaveFor('review it')) begin();
  }

  private renderControls(): TemplateResult {
    const { review, work, engine } = this.workbench;
    const { path, scores, done, total } = review.shown;
    const count = `${done} of ${plural(total, 'move')}`;
    if (review.running) {
      return html`<div class="row">
          <span class="spacer">Reviewed ${count}</span>
          <button @click=${() => engine.stop()}>Stop</button>
        </div>
        <progress aria-label="Review" value=${done} max=${total}></progress>`;
    }
    const action = (label: string, begin: () => void, isPrimary = false): TemplateResult =>
      html`<button
        class=${isPrimary ? 'primary' : ''}
        ?disabled=${total === 0}
        @click=${() => this.start(begin)}
      >
        ${label}
      </button>`;
    const isPartial = scores.length > 0 && done < total;
    const isAside = work.path.some((index, depth) => index !== path[depth]);
    return html`${
        isPartial
          ? html`<div class="banner warning row" role="status">
              <span class="spacer">Partial: ${count} reviewed</span>
              ${action('Go on', () => review.start(path), true)}
            </div>`
          : nothing
      }
      <div class="row start">
        ${selectField('Time a move', review.settings, 'timeMs', (time) => `${time / 1000} s`)}
        ${
          scores.length === 0
            ? action('Review the game', () => review.start(), true)
            : html`${action('Review again', () => review.startAgain())}
                <button @click=${this.addToRecord}>Add to record</button>`
        }
        ${isAside ? action('Review this variation', () => review.start()) : nothing}
      </div>`;
  }

  private renderTally(): TemplateResult {
    const { review, players } = this.workbench;
    const { scores } = review.shown;
    const sides = ['first', 'second'] as const;
    const tallies = sides.map((side) => tallyReview(scores, side));
    const rows = VERDICTS.toReversed().map(
      ({ verdict, judgement }) =>
        html`<tr>
          <th scope="row">${HEADINGS[verdict]} <strong class=${verdict}>${judgement}</strong></th>
          ${tallies.map((tally) => html`<td class="number">${tally[verdict]}</td>`)}
        </tr>`,
    );
    return html`<table>
      <thead>
        <tr>
          <th>${plural(scores.length, 'move')}</th>
          ${sides.map(
            (side) => html`<th class="number">${swatch(players[side])} ${players[side].name}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows}
        <tr>
          <th scope="row">Mean loss a move</th>
          ${tallies.map(
            ({ meanLoss }) => html`<td class="number">${(meanLoss * 100).toFixed(1)}%</td>`,
          )}
        </tr>
      </tbody>
    </table>`;
  }

  private renderMistake(review: MoveReview): TemplateResult {
    const { work, players } = this.workbench;
    const { node, side, move, verdict, bestMove, loss } = review;
    const mark = VERDICTS.find((level) => level.verdict === verdict)?.judgement;
    return html`<li>
      <button
        class="item"
        aria-current=${review === this.workbench.review.current}
        @click=${() => work.goTo(this.workbench.review.shown.path.slice(0, node))}
      >
        ${swatch(players[side])}<span class="visually-hidden">${players[side].name}</span>
        <strong class=${verdict ?? ''}>${move}${mark}</strong>
        <span class="spacer ellipsis">${bestMove} was better</span>
        <span class="muted">−${percent(loss)}</span>
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    const { work, review, screen, view } = this.workbench;
    const { root, exercise } = work;
    const reviews = review.shown.scores;
    if (exercise) return html`<p class="empty">The review is hidden while you practise.</p>`;
    const introduction =
      root.children.length > 0
        ? 'The engine scores every move of the line that you are in, marks the mistakes and shows what was better.'
        : 'Open or play a game, and the engine will go through it for mistakes.';
    const mistakes = reviews.filter(({ verdict }) => verdict);
    return html`<div class="panel stack">
      ${reviews.length === 0 ? html`<p class="muted">${introduction}</p>` : nothing}
      ${this.renderControls()} ${reviews.length > 0 ? this.renderTally() : nothing}
      <ul class="plain" aria-label="Mistakes">
        ${mistakes.map((review) => this.renderMistake(review))}
      </ul>
      <div ?hidden=${mistakes.length === 0 || review.running || !view.formats}>
        <button @click=${() => screen.showTab('practice')}>Retry the mistakes</button>
      </div>
    </div>`;
  }
}
