import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { iconButton } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { WorkbenchElement } from './workbench-element.js';

/** The buttons that step through the game, and the field where a move is typed. */
@customElement('pb-move-controls')
export class MoveControls extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    css`
      form {
        display: flex;
        gap: 2px;
        padding: 6px 8px;
      }
      .square {
        flex: 1;
        min-height: 36px;
      }
      input {
        width: 112px;
        margin-left: 6px;
        border-color: var(--border);
      }
      .banner {
        margin: 0 8px 8px;
      }
    `,
  ];

  @state() private fault: { readonly position: unknown; readonly text: string } | null = null;
  @query('input') private input!: HTMLInputElement;

  /** Moves the focus to the field, which then takes the key that is being pressed. */
  startTyping(): void {
    this.input.value = '';
    this.input.focus({ preventScroll: true });
  }

  private submit(event: Event): void {
    event.preventDefault();
    const { game, position, mayMove } = this.workbench;
    const typed = this.input.value.trim();
    if (typed === '') return;
    try {
      if (!mayMove || game.legalMoves(position).length === 0)
        throw new Error('you cannot move now');
      this.workbench.play(game.parseMove(position, typed));
      this.input.value = '';
    } catch (error) {
      this.fault = { position, text: messageOf(error) };
      this.input.select();
    }
  }

  override render(): TemplateResult {
    const { workbench } = this;
    const { work } = workbench;
    const atStart = work.path.length === 0;
    const atEnd = !work.canGoForward;
    const fault = this.fault?.position === workbench.position ? this.fault?.text : undefined;
    return html`<form @submit=${this.submit}>
        ${iconButton('first', 'First move', () => work.goTo([]), atStart)}
        ${iconButton('previous', 'Previous move', () => work.back(), atStart)}
        ${iconButton('next', 'Next move', () => work.forward(), atEnd)}
        ${iconButton('last', 'Last move', () => work.toEnd(), atEnd)}
        ${iconButton('flip', 'Flip the board', () => workbench.screen.flip())}
        <input
          class="passes-keys"
          aria-label="Type a move"
          placeholder="Type a move"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-invalid=${!!fault}
          @input=${() => (this.fault = null)}
        />
      </form>
      ${fault ? html`<p class="banner bad small" role="alert">${fault}</p>` : nothing}`;
  }
}
