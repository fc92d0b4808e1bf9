import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { describeCount, describeEffort } from '../../../src/study/describe.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Solution } from '../../../src/games/hex/tasks.js';
import {
  analysisStyles,
  swatch,
  WorkbenchElement,
} from '../../analysis/components/workbench-element.js';
import type { Standing } from '../../analysis/state/contest.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { plural } from '../../analysis/values.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import type { OpenCertificate } from './certificate.js';
import { SIDES } from './marks.js';
import { renderProgress } from './progress-view.js';
import type { Solver } from './solver.js';

const MAP_SIZES = [4, 5, 6, 7, 8];

function describeCertificate(
  { winner, steps }: OpenCertificate,
  players: Workbench<HexPosition>['players'],
): string {
  return `The certificate holds: ${players[winner].name} wins. Its ${describeCount(steps)} steps are checked, and they choose the answers.`;
}

/** Solves a position or all of its moves, maps the openings, refutes defences, and has certificates. */
@customElement('pb-solver-panel')
export class SolverPanel extends WorkbenchElement<HexPosition> {
  static override styles = [sharedStyles, analysisStyles];

  @property({ attribute: false }) solver!: Solver;
  @state() private checking = false;
  @query('input') private picker!: HTMLInputElement;

  private renderMoves({ decided = {}, winningMoves }: Solution): TemplateResult | typeof nothing {
    const { game, position } = this.workbench;
    const [done, total] = [Object.keys(decided).length, game.legalMoves(position).length];
    if (winningMoves) {
      const list = winningMoves.length > 0 ? `: ${winningMoves.join(' ')}` : '';
      return html`<p>
        ${plural(winningMoves.length, 'move wins', 'moves win')} out of ${total}${list}
      </p>`;
    }
    if (done < 2) return nothing;
    return html`<p>${this.solver.running ? '' : 'Partial: '}${done} of ${total} moves decided</p>
      <progress aria-label="Moves decided" value=${done} max=${total}></progress>`;
  }

  private renderSolution(solution: Solution): TemplateResult {
    const { players, toMove } = this.workbench;
    const side = solution.winner && SIDES[solution.winner];
    const undecided = this.solver.running ? 'Solving…' : 'Stopped before a proof';
    return html`<div class="row" role="status">
        ${
          side
            ? html`<h2>
                  ${swatch(players[side])} ${players[side].name} wins
                  ${side === toMove && solution.bestMove ? `with ${solution.bestMove}` : ''}
                </h2>
                <span class="badge good">Proven</span>`
            : html`<h2>${undecided}</h2>`
        }
      </div>
      ${this.renderMoves(solution)} ${renderProgress(this.solver.progress, this.workbench)}
      <p class="muted small" ?hidden=${solution.nodes === 0}>${describeEffort(solution)}</p>`;
  }

  private describeDefence({ plies, personsTurn, outcome }: Standing): string {
    const { refuted } = this.solver;
    if (plies < 0) return 'This move lies outside the proof.';
    if (!personsTurn && this.workbench.opponent.thinking) return 'Finding the refutation…';
    const news = refuted && `${refuted.defence} is refuted by ${refuted.answer}.`;
    if (outcome) return `${news ?? ''} The chain is complete.`;
    return news ?? (personsTurn ? 'Try any move.' : 'Step forward for the answer.');
  }

  private renderRefutation(standing: Standing): TemplateResult {
    const { opponent, players } = this.workbench;
    const { certificate } = this.solver;
    return html`<p class="muted">
        You defend with ${players[standing.personsSide].name}. Every answer is a proven win.
      </p>
      ${certificate ? html`<p class="banner">${describeCertificate(certificate, players)}</p>` : nothing}
      <h2 role="status">${this.describeDefence(standing)}</h2>
      <div class="row">
        <button ?disabled=${!opponent.canTakeBack} @click=${() => opponent.takeBack()}>
          ${icon('undo')} Try another move
        </button>
        <button @click=${() => opponent.stop()}>Back to analysis</button>
      </div>`;
  }

  private renderActions(): TemplateResult {
    const { solver } = this;
    const { engine, outcome } = this.workbench;
    if (solver.running)
      return html`<button @click=${() => engine.stop()}>${icon('stop')} Stop</button>`;
    const { winner, winningMoves } = solver.solution ?? {};
    const solve = (all: boolean) => (): void => void solver.solve({ all });
    return html`${
        winner
          ? html`<button class="primary" @click=${() => solver.defend()}>Try a defence</button>`
          : html`<button class="primary" ?disabled=${!!outcome} @click=${solve(false)}>
              Solve
            </button>`
      }
      <button ?hidden=${!!winningMoves} ?disabled=${!!outcome} @click=${solve(true)}>
        Solve every move
      </button>`;
  }

  private async openCertificate({ target }: Event): Promise<void> {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    this.checking = true;
    try {
      const { openCertificate } = await import('./certificate.js');
      await this.solver.playAgainst(await openCertificate(file));
    } catch (error) {
      this.workbench.screen.showProblem(`Cannot open ${file.name}: ${messageOf(error)}`);
    } finally {
      this.checking = false;
    }
  }

  private renderCertificates(): TemplateResult {
    const { solver } = this;
    const { swap, resigned } = this.workbench.position;
    const canSave = !!solver.solution?.winner && !solver.running && !swap && !resigned;
    return html`<div>
        <h3>Certificate</h3>
        <p class="muted">
          A winning strategy as a file, which a small checker proves without the solver.
          ${swap ? 'There is none while the swap is open.' : ''}
        </p>
      </div>
      <div class="row">
        <button ?disabled=${!canSave} @click=${() => solver.saveCertificate()}>
          ${icon('download')} Save certificate
        </button>
        <button ?disabled=${this.checking} @click=${() => this.picker.click()}>
          ${icon('open')} ${this.checking ? 'Checking…' : 'Play against one'}
        </button>
        <input type="file" hidden @change=${this.openCertificate} />
      </div>`;
  }

  override render(): TemplateResult {
    const { solver } = this;
    const { opponent, work } = this.workbench;
    if (solver.refuting && opponent.standing) {
      return html`<div class="panel stack">${this.renderRefutation(opponent.standing)}</div>`;
    }
    if (work.exercise) return html`<p class="empty">The solver is hidden while you practise.</p>`;
    const maps = MAP_SIZES.map(
      (size) =>
        html`<button class="chip" @click=${() => solver.mapOpenings(size)}>
          ${size}×${size}
        </button>`,
    );
    return html`<div class="panel stack">
      ${
        solver.solution
          ? this.renderSolution(solver.solution)
          : html`<p class="muted">
              The solver proves who wins. Small boards and late positions take moments; the opening
              of a large board is beyond it.
            </p>`
      }
      <div class="row">${this.renderActions()}</div>
      <div>
        <h3>Opening map</h3>
        <p class="muted">Solve every first move. Each size takes far longer than the last.</p>
      </div>
      <div class="row" role="group" aria-label="Opening map">${maps}</div>
      ${this.renderCertificates()}
    </div>`;
  }
}
