import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkers } from '../../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import {
  describeSides,
  FIRST_USE_PIECES,
  materialOf,
  pieceCount,
} from '../../../../src/games/checkers/tables/material.js';
import type { MoveLabel, Probe } from '../../../../src/games/checkers/tables/probe.js';
import type { Proof } from '../../../../src/game/analysis.js';
import { describeProof } from '../../../../src/study/describe.js';
import { opponentOf } from '../../../../src/game/game.js';
import { sharedStyles } from '../../../ui/styles.js';
import { tableSession as session } from './session.js';
import './slice-list.js';

const TONES = { win: 'good', draw: '', loss: 'bad' };
/** The tables that are built only when asked for. Each includes the smaller ones. */
const BUILDS = [
  { pieces: 5, cost: 'Computed here in under a minute, and saved: 180 MB.' },
  { pieces: 6, cost: 'Computed here in several minutes, and saved: 250 MB in all.' },
];

function describeVerdict({ toMove }: CheckersPosition, { result, plies }: Proof): string {
  if (result === 'draw') return 'A draw with best play';
  if (plies === 0) return `${checkers.sides[toMove]} has no move, and has lost`;
  const winner = checkers.sides[result === 'win' ? toMove : opponentOf(toMove)];
  if (plies === null) return `${winner} wins with best play`;
  return `${winner} wins in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}

/**
 * What the endgame tables say of `position`, their slices, and the button that builds more.
 * It dispatches `play-move`, `open-position` and `move-labels`.
 */
@customElement('pb-table-inspector')
export class TableInspector extends LitElement {
  @property({ attribute: false }) position?: CheckersPosition;
  /** The latest answer. It keeps its room, unseen, while the next is on its way, so nothing jumps. */
  @state() private shown: { position: CheckersPosition; probe: Probe } | null = null;
  private listening = new AbortController();
  private lastLookUp = 0;

  static override styles = [
    sharedStyles,
    css`
      h2 {
        font-size: 14px;
      }
      section + * {
        padding-top: 12px;
        border-top: 1px solid var(--border);
      }
      section.stack {
        gap: 8px;
      }
      [aria-busy='true'] {
        opacity: 0;
      }
      ul {
        padding: 0;
        list-style: none;
      }
      li button {
        justify-content: flex-start;
        gap: 8px;
        width: 100%;
        padding: 0 8px;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    session.addEventListener('change', () => this.requestUpdate(), { signal });
    session.addEventListener('built', () => void this.lookUp(), { signal });
    if (this.hasUpdated) void this.lookUp();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening.abort();
    this.lastLookUp++;
    session.rest();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('position')) void this.lookUp();
  }

  private get builtPieces(): number {
    return session.stats?.builtPieces ?? FIRST_USE_PIECES;
  }

  private emit(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  private async lookUp(): Promise<void> {
    const lookUp = ++this.lastLookUp;
    const { position } = this;
    const probe = await (position && session.probe(position));
    if (lookUp !== this.lastLookUp) return;
    this.shown = position && probe ? { position, probe } : null;
    if (position) this.emit('move-labels', { position, labels: probe?.moves ?? [] });
    // Another tab may have built more than was counted.
    const isOutdated = position && probe && pieceCount(materialOf(position)) > this.builtPieces;
    if (!session.stats || isOutdated) await session.countSlices();
  }

  private retry(): void {
    session.failure = null;
    this.requestUpdate();
    void this.lookUp();
  }

  protected override render(): TemplateResult {
    const { stats, failure } = session;
    return html`
      <div class="stack">
        ${failure ? this.renderFailure(failure) : nothing}
        ${stats?.notes.map((note) => html`<p class="banner warning">${note}</p>`)}
        <section class="stack" aria-busy=${!!this.shown && this.shown.position !== this.position}>
          ${this.renderPosition()}
        </section>
        ${BUILDS.map((build) => (stats && stats.builtPieces < build.pieces ? this.renderBuild(build) : nothing))}
        ${
          stats
            ? html`<pb-slice-list
                .slices=${stats.slices}
                .current=${this.position && materialOf(this.position)}
              ></pb-slice-list>`
            : html`<p class="muted" ?hidden=${failure !== null}>Preparing the tables…</p>`
        }
      </div>
    `;
  }

  private renderFailure(failure: string): TemplateResult {
    return html`
      <div class="banner bad row" role="alert">
        <span class="spacer">The tables failed: ${failure}</span>
        <button @click=${this.retry}>Try again</button>
      </div>
    `;
  }

  private renderPosition(): TemplateResult {
    if (!this.shown) {
      const pieces = this.position ? pieceCount(materialOf(this.position)) : 0;
      return html`
        <h2>Perfect endings</h2>
        <p class="muted">
          The tables know the result of every position of up to ${this.builtPieces} pieces.
          ${pieces > this.builtPieces ? `This one has ${pieces}.` : nothing}
        </p>
      `;
    }
    const { position, probe } = this.shown;
    const notes = probe.notes.filter((note) => !session.stats?.notes.includes(note));
    return html`
      <h2 aria-live="polite">${describeVerdict(position, probe)}</h2>
      <ul aria-label="${checkers.sides[position.toMove]}'s moves">
        ${probe.moves.map((label) => this.renderMove(label, probe.bestMoves.includes(label.move)))}
      </ul>
      ${notes.map((note) => html`<p class="muted small">${note}</p>`)}
    `;
  }

  private renderMove({ move, proof }: MoveLabel, isBest: boolean): TemplateResult {
    const play = (): void => {
      if (this.shown?.position === this.position) this.emit('play-move', move);
    };
    return html`
      <li>
        <button class="quiet" @click=${play}>
          ${move} ${isBest ? html`<span class="muted small">best</span>` : nothing}
          <span class="spacer"></span>
          <span class="badge ${TONES[proof.result]}">${describeProof(proof)}</span>
        </button>
      </li>
    `;
  }

  private renderBuild({ pieces, cost }: (typeof BUILDS)[number]): TemplateResult {
    const buildState = session.buildPieces === pieces ? session.buildState : 'idle';
    const isRunning = buildState === 'running';
    const action = { idle: 'Build', running: 'Stop', stopped: 'Resume' }[buildState];
    const act = (): void => (isRunning ? session.stopBuild() : void session.build(pieces));
    return html`
      <section class="stack" aria-label="${pieces}-piece tables">
        <div class="row">
          <div class="spacer">
            <h2>${pieces}-piece tables</h2>
            <p class="muted small">${cost}</p>
          </div>
          <button
            class=${isRunning ? '' : 'primary'}
            ?disabled=${!isRunning && session.buildState === 'running'}
            @click=${act}
          >
            ${action}
          </button>
        </div>
        ${buildState === 'idle' ? nothing : this.renderProgress()}
      </section>
    `;
  }

  private renderProgress(): TemplateResult {
    const { buildState, progress } = session;
    const done = progress?.done ?? 0;
    const slice = progress ? describeSides(progress.slice).join(' against ') : 'starting';
    return html`
      <progress aria-label="Building the tables" .value=${done}></progress>
      <p class="muted small">
        ${Math.floor(done * 100)}% ·
        ${buildState === 'running' ? slice : 'stopped; the finished endings are kept'}
      </p>
    `;
  }
}
