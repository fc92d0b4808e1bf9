import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { describeEffort } from '../../../src/study/describe.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Solution } from '../../../src/games/hex/tasks.js';
import {
  analysisStyles,
  swatch,
  WorkbenchElement,
} from '../../analysis/components/workbench-element.js';
import type { Standing } from '../../analysis/state/contest.js';
import { plural } from '../../analysis/values.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { SIDES } from './marks.js';
import type { Solver } from './solver.js';

const MAP_SIZES = [4, 5, 6, 7, 8];

/** Solves a position or all of its moves, maps the openings, and refutes defences. */
@customElement('pb-solver-panel')
export class SolverPanel extends WorkbenchElement<HexPosition> {
  static override styles = [sharedStyles, analysisStyles];

  @property({ attribute: false }) solver!: Solver;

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
      ${this.renderMoves(solution)}
      <p class="muted small">${describeEffort(solution)}</p>`;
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
    return html`<p class="muted">
        You defend with ${players[standing.personsSide].name}. Every answer is a proven win.
      </p>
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
    </div>`;
  }
}
