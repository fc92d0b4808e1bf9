import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { RingsPosition } from '../../../src/games/rings/rules/position.js';
import { describeMove, formatRules, movesOf } from '../../../src/games/rings/rules/rules.js';
import type { RingsMove } from '../../../src/games/rings/rules/rules.js';
import type { Scene } from '../../analysis/view.js';
import { action } from '../../embed/card.js';
import { base, buttons } from '../../ui/styles.js';
import { drawPiles, pilesStyles } from './piles.js';

/** The piles, and where they may be played, a button for each move of the rules. */
@customElement('pb-rings-board')
export class RingsBoard extends LitElement {
  static override styles = [
    base,
    buttons,
    pilesStyles,
    css`
      :host {
        --text: currentColor;
        --border-strong: #98948a;
        text-align: center;
      }
      .row {
        justify-content: center;
      }
      [aria-disabled='true'] {
        opacity: 0.45;
      }
    `,
  ];

  @property({ attribute: false }) scene!: Scene<RingsPosition>;
  @property({ attribute: false }) playable = false;
  @state() private preview: RingsMove | null = null;

  private play({ code }: RingsMove): void {
    this.preview = null;
    this.dispatchEvent(new CustomEvent('play-move', { detail: code, bubbles: true }));
  }

  override render(): TemplateResult {
    const { position, legalMoves, advice } = this.scene;
    const all = movesOf(position.rules);
    const moves = all.filter(({ code }) => legalMoves.includes(code));
    const button = (move: RingsMove): TemplateResult =>
      action(`${move.code}: ${describeMove(move)}`, () => this.play(move), {
        usable: moves.includes(move),
      });
    return html`${drawPiles(position.piles, {
        moves,
        preview: this.preview ?? all.find(({ code }) => code === advice?.move),
        onPreview: (move) => (this.preview = move),
        onMove: (move) => this.play(move),
      })}
      <p class="small">${formatRules(position.rules)}</p>
      ${this.playable ? html`<div class="row small">${all.map(button)}</div>` : nothing}`;
  }
}
