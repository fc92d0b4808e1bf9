import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeOutcome } from '../../../src/game/game.js';
import { describeReview } from '../../../src/study/review.js';
import { sharedStyles } from '../../ui/styles.js';
import type { Prompt } from '../state/work.js';
import { describeContest } from './play-panel.js';
import { analysisStyles, swatch, WorkbenchElement } from './workbench-element.js';

/** Whose turn it is, and what the review makes of the last move. A screen reader announces it. */
@customElement('pb-status-line')
export class StatusLine extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      .row {
        justify-content: center;
        gap: 2px 12px;
        min-height: 28px;
      }
      .prompt {
        text-align: center;
      }
      .good {
        color: var(--good);
      }
      .warning {
        color: var(--warning);
      }
      .bad {
        color: var(--bad);
      }
      /* Beside the board the Practice tab shows all this, and the board keeps its size. */
      @media (width >= 900px) {
        .prompt {
          position: absolute;
          clip-path: inset(50%);
        }
        .next {
          display: none;
        }
      }
    `,
  ];

  private renderTurn(): TemplateResult {
    const { players, opponent, toMove } = this.workbench;
    const { outcome } = opponent.standing ?? this.workbench;
    if (!outcome) return html`${swatch(players[toMove])} ${players[toMove].name} to move`;
    const sides = { first: players.first.name, second: players.second.name };
    return html`${outcome.winner && swatch(players[outcome.winner])}
    ${describeOutcome({ sides }, outcome)}`;
  }

  private renderPrompt({ text, tone, actions = [] }: Prompt): TemplateResult {
    const next = actions.find(({ primary }) => primary);
    return html`<span class="prompt ${tone ?? ''}">${text}</span>
      ${next && html`<button class="next primary" @click=${next.run}>${next.label}</button>`}`;
  }

  private renderRemark(): TemplateResult | typeof nothing {
    const { work, opponent, review, view } = this.workbench;
    const reviewed = review.current;
    const prompt = work.exercise?.prompt;
    if (prompt) return this.renderPrompt(prompt);
    if (opponent.active) return html`<span>${describeContest(opponent)}</span>`;
    if (reviewed?.verdict) {
      return html`<span class=${reviewed.verdict}
          >${reviewed.move} · ${describeReview(reviewed)}</span
        >
        <button class="chip" @click=${() => review.showBetterLine()}>
          Show ${reviewed.bestMove}
        </button>`;
    }
    const remark = view.remarkOn?.(work.line);
    return remark ? html`<span class="muted">${remark}</span>` : nothing;
  }

  override render(): TemplateResult {
    const { work, editor } = this.workbench;
    const { move } = work.node;
    if (editor.draft !== null) return html`<p class="row muted">Editing the position</p>`;
    return html`<div class="row" role="status">
      <span class="visually-hidden">${move ? `After ${move}:` : ''}</span>
      <strong>${this.renderTurn()}</strong>
      ${this.renderRemark()}
    </div>`;
  }
}
