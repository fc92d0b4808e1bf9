import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeOutcome, opponentOf } from '../../../../src/game/game.js';
import { checkers } from '../../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import { describeBounds, RULES } from '../../../../src/games/checkers/solver/wording.js';
import { describeEffort } from '../../../../src/study/describe.js';
import {
  analysisStyles,
  WorkbenchElement,
} from '../../../analysis/components/workbench-element.js';
import type { Standing } from '../../../analysis/state/contest.js';
import { icon } from '../../../ui/icons.js';
import { sharedStyles } from '../../../ui/styles.js';
import type { Proved } from './proofs.js';
import { claimsOf, proverOf, type Claim, type Prover } from './prover.js';

/** The Prove button, what it has proved, and games against the proof. */
@customElement('pb-prove-panel')
export class ProvePanel extends WorkbenchElement<CheckersPosition> {
  static override styles = [sharedStyles, analysisStyles];

  private prover!: Prover;

  override connectedCallback(): void {
    this.prover = proverOf(this.workbench);
    super.connectedCallback();
  }

  private describeContest({ side }: Claim, { plies, personsTurn, outcome }: Standing): string {
    const { opponent, work } = this.workbench;
    if (plies < 0) return 'This move lies outside the proof.';
    if (outcome) return `The game is over: ${describeOutcome(checkers, outcome)}.`;
    if (!personsTurn)
      return opponent.thinking ? 'Finding the answer…' : 'Step forward for the answer.';
    const before = plies > 0 ? work.line.at(-2)?.position : undefined;
    const wins = before && this.prover.provedOf(before)?.atLeast === 'win';
    const news =
      before && `${checkers.sides[side]} ${wins ? 'wins' : 'holds'} with ${work.node.move}.`;
    return `${news ?? ''} Try any move.`;
  }

  private renderContest(claim: Claim, standing: Standing): TemplateResult {
    const { opponent } = this.workbench;
    return html`<p class="muted">
        You play ${checkers.sides[standing.personsSide]}. Every answer is a proven
        ${claim.result === 'win' ? 'win' : 'draw, or better'}.
      </p>
      <h2 role="status">${this.describeContest(claim, standing)}</h2>
      <div class="row">
        <button ?disabled=${!opponent.canTakeBack} @click=${() => opponent.takeBack()}>
          ${icon('undo')} Try another move
        </button>
        <button @click=${() => opponent.stop()}>Back to analysis</button>
      </div>
      <p class="muted small">${RULES}</p>`;
  }

  private renderVerdict(proved: Proved | null): TemplateResult {
    const { running, attempt } = this.prover;
    if (proved) {
      const isWhole = proved.atLeast === proved.atMost;
      return html`<div class="row" role="status">
          <h2>${describeBounds(this.workbench.toMove, proved)}</h2>
          <span class="badge ${isWhole ? 'good' : ''}">${isWhole ? 'Proven' : 'Half a proof'}</span>
        </div>
        <p ?hidden=${proved.line.length < 2}>Main line: ${proved.line.join(' ')}</p>`;
    }
    if (attempt)
      return html`<h2 role="status">${running ? 'Proving…' : 'Stopped before a proof'}</h2>`;
    return html`<p class="muted">
      The solver proves a win, a loss or a draw. It reaches about two pieces beyond the endgame
      tables, and further where play is forced: build them under Tables first.
    </p>`;
  }

  private renderActions(proved: Proved | null): TemplateResult {
    const { prover } = this;
    const { engine, position, outcome } = this.workbench;
    if (prover.running)
      return html`<button @click=${() => engine.stop()}>${icon('stop')} Stop</button>`;
    const isWhole = !!proved && proved.atLeast === proved.atMost;
    const contests = (proved ? claimsOf(position, proved) : []).map(
      (claim) =>
        html`<button
          class=${claim.result === 'win' ? 'primary' : ''}
          @click=${() => prover.playAgainst(claim)}
        >
          ${claim.result === 'win' ? 'Try a defence' : `Try to win with ${checkers.sides[opponentOf(claim.side)]}`}
        </button>`,
    );
    return html`<button
        class="primary"
        ?hidden=${isWhole}
        ?disabled=${!!outcome}
        @click=${() => prover.prove()}
      >
        ${proved ? 'Prove the rest' : 'Prove'}
      </button>
      ${contests}`;
  }

  override render(): TemplateResult {
    const { claim, proved, attempt } = this.prover;
    const { opponent, concealed, editor } = this.workbench;
    if (claim && opponent.standing) {
      return html`<div class="panel stack">${this.renderContest(claim, opponent.standing)}</div>`;
    }
    if (concealed) return html`<p class="empty">The solver is hidden while you play.</p>`;
    if (editor.draft) return html`<p class="empty">Finish the set-up to prove it.</p>`;
    const effort = attempt?.solution ?? proved;
    return html`<div class="panel stack">
      ${this.renderVerdict(proved)}
      ${effort ? html`<p class="muted small">${describeEffort(effort)}</p>` : nothing}
      ${attempt?.solution?.notes.map((note) => html`<p class="banner warning">${note}</p>`)}
      <div class="row">${this.renderActions(proved)}</div>
      <p class="muted small" ?hidden=${!proved}>${RULES}</p>
    </div>`;
  }
}
