import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { describeProof } from '../../../src/study/describe.js';
import { opponentOf, type Move, type Side } from '../../../src/game/game.js';
import { optionsOf, rings } from '../../../src/games/rings/rules/game.js';
import { parsePile, type RingsPosition } from '../../../src/games/rings/rules/position.js';
import {
  describeMove,
  mapTriple,
  movesOf,
  type RingsMove,
} from '../../../src/games/rings/rules/rules.js';
import type { Table } from '../../../src/games/rings/tables/table.js';
import { problemBanner } from '../../ui/banner.js';
import { icon } from '../../ui/icons.js';
import { Analyst } from './analyst.js';
import { moveColour } from './colouring.js';
import { choices, pileFields, problemWith, ringsStyles, swatch } from './parts.js';
import { drawPiles, pilesStyles } from './piles.js';
import { changeView, gamePosition, select, type View } from './view.js';

/** The engine holds its rings up this long, so that its move can be seen. */
const REPLY_MS = 650;

/** A game against perfect play. The game itself is part of the view. */
@customElement('pb-rings-play')
export class PlayPanel extends LitElement {
  static override styles = [
    ringsStyles,
    pilesStyles,
    css`
      .moves {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 6px;
      }
      .moves button {
        flex-wrap: wrap;
        justify-content: start;
        gap: 0 6px;
        padding: 4px 8px;
        font-size: 13px;
      }
      .moves [aria-disabled='true'] {
        border-color: var(--border);
        color: var(--muted);
        cursor: default;
      }
      .banner {
        min-height: 58px;
      }
      .log {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  @property({ attribute: false }) view!: View;

  @state() private problem = '';
  @state() private preview: RingsMove | null = null;
  @state() private showsValues = false;
  private readonly analyst = new Analyst(this);
  private position!: RingsPosition;
  private replyTimer = 0;

  private get isYourTurn(): boolean {
    return this.position.toMove === this.view.side;
  }

  /** A game that the engine cannot answer does not begin. */
  private get canMove(): boolean {
    return this.isYourTurn && !this.analyst.error;
  }

  private moveOf(code: Move | null | undefined): RingsMove | undefined {
    return movesOf(this.view.rules).find((move) => move.code === code);
  }

  override willUpdate(): void {
    this.position = gamePosition(this.view);
    this.analyst.want(this.position, this.table, this.view.engine);
    clearTimeout(this.replyTimer);
    const reply = this.isYourTurn ? null : this.analyst.findings?.bestMove;
    if (reply)
      this.replyTimer = window.setTimeout(
        () => this.show({ moves: [...this.view.moves, reply] }, true),
        REPLY_MS,
      );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.replyTimer);
  }

  /** The selection follows the game, and the map with it. */
  private show(change: Partial<View>, isReply = false): void {
    this.preview = null;
    changeView(this, { ...change, ...select(gamePosition({ ...this.view, ...change })) }, isReply);
  }

  private readonly play = ({ code }: RingsMove): void => {
    if (this.canMove && rings.legalMoves(this.position).includes(code)) {
      this.show({ moves: [...this.view.moves, code] });
    }
  };

  /** Back to the person's last turn: −1 if they have had none. */
  private get undoLength(): number {
    return this.view.moves.length - (this.isYourTurn ? 2 : 1);
  }

  private readonly setPiles = (texts: [string, string, string]): void => {
    this.problem = problemWith(() =>
      this.show({ game: mapTriple(texts, parsePile), opener: 'first', moves: [] }),
    );
  };

  private renderStatus(): TemplateResult | typeof nothing {
    const { side, moves } = this.view;
    const engine = rings.sides[opponentOf(side)];
    const { error } = this.analyst;
    if (error) return problemBanner(`${engine} cannot play this game: ${error}.`);
    const last = this.moveOf(moves.at(-1));
    const lastMove = last ? `${this.isYourTurn ? engine : 'You'} took ${describeMove(last)}.` : '';
    const winner = rings.outcome(this.position)?.winner;
    const turn = this.isYourTurn ? `Your move, ${rings.sides[side]}.` : `${engine} is moving…`;
    const result = winner === side ? 'You win!' : `${engine} wins.`;
    const kind = winner ? (winner === side ? 'good' : 'bad') : '';
    return html`<p class="banner ${kind}" role="status">
      <b>${winner ? result : turn}</b><br />
      ${lastMove || (this.isYourTurn && !winner ? 'Click a ring, or choose a move below.' : '')}
    </p>`;
  }

  /** A move that cannot be made keeps its place and its focus. */
  private renderMove(move: RingsMove, isOpen: boolean): TemplateResult {
    const proven = this.analyst.findings?.lines.find((line) => line.move === move.code)?.proven;
    const value = isOpen && this.showsValues && proven;
    return html`<button
      aria-disabled=${!isOpen}
      @click=${() => this.play(move)}
      @pointerenter=${() => isOpen && (this.preview = move)}
      @pointerleave=${() => isOpen && (this.preview = null)}
    >
      ${swatch(isOpen ? moveColour(this.view.rules, move.code) : 'none')} ${describeMove(move)}
      ${value ? html`<span class="badge ${value.result === 'win' ? 'good' : 'muted'}">${describeProof(value)}</span>` : nothing}
    </button>`;
  }

  override render(): TemplateResult {
    const { view, position, isYourTurn, undoLength } = this;
    const { rules, moves } = view;
    const open = this.canMove ? optionsOf(position.piles, rules).map(({ move }) => move) : [];
    const isOpen = ({ code }: RingsMove): boolean => open.some((move) => move.code === code);
    const sides = (['first', 'second'] satisfies Side[]).map(
      (side) =>
        [side, `Play as ${rings.sides[side]}${side === view.opener ? ' (first)' : ''}`] as const,
    );
    return html`<div class="stack">
      <h2 class="visually-hidden">A game against perfect play</h2>
      ${drawPiles(position.piles, {
        preview: isYourTurn ? this.preview : this.moveOf(this.analyst.findings?.bestMove),
        moves: open,
        onPreview: (move) => (this.preview = move),
        onMove: this.play,
      })}
      ${this.renderStatus()}
      <div class="moves" role="group" aria-label="Your moves">
        ${movesOf(rules).map((move) => this.renderMove(move, isOpen(move)))}
      </div>
      <div class="row">
        <button
          ?disabled=${undoLength < 0}
          @click=${() => this.show({ moves: moves.slice(0, undoLength) })}
        >
          ${icon('undo')} Take back
        </button>
        <button @click=${() => this.show({ moves: [] })}>Restart</button>
        <label class="check">
          <input type="checkbox" @change=${() => (this.showsValues = !this.showsValues)} /> Hints
        </label>
      </div>
      ${moves.length > 0 ? html`<p class="log muted small">Moves so far: ${moves.join(' ')}</p>` : nothing}
      <h3>New game</h3>
      ${choices('Your side', sides, view.side, (side) => this.show({ side, moves: [] }))}
      ${pileFields((pile) => `Pile ${pile + 1} at the start`, view.game.map(String), this.setPiles)}
      ${problemBanner(this.problem)}
      <p class="muted small">Whoever has no move ${rules.misere ? 'wins' : 'loses'}.</p>
    </div>`;
  }
}
