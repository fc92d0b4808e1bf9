import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { focusedElement } from './focus.js';
import { iconButton } from './icons.js';
import { base, buttons } from './styles.js';

/** A modal dialog that is open while it is in the page. It sends `close` when it is dismissed. */
@customElement('pb-dialog')
export class Dialog extends LitElement {
  static override styles = [
    base,
    buttons,
    css`
      dialog {
        width: min(560px, 100vw - 24px);
        max-width: none;
        margin-top: min(10vh, 80px);
        max-height: 86dvh;
        padding: 0;
        border: 1px solid var(--border);
        border-radius: var(--radius);
        background: var(--surface);
        color: inherit;
        box-shadow: var(--shadow-raised);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 0.45);
      }
      :host([aside]) dialog {
        width: min(400px, 100vw - 24px);
        margin: auto 12px 12px auto;
      }
      :host([aside]) dialog::backdrop {
        background: none;
      }
      @media (width >= 900px) {
        :host([aside]) dialog {
          margin: 104px max(16px, 50vw - 620px) auto auto;
        }
      }
      dialog > div {
        padding: 12px 20px 20px;
      }
      .row {
        margin-right: -8px;
      }
      h2 {
        font-size: 18px;
      }
    `,
  ];

  @property() heading = '';
  /** Leaves the page in view, for settings whose effect should be seen. */
  @property({ type: Boolean, reflect: true }) aside = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  private readonly opener = focusedElement();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.opener?.focus({ preventScroll: true });
  }

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  private readonly close = (): void => this.dialog.close();

  private dismissOutside(event: Event): void {
    if (event.target === this.dialog) this.close();
  }

  private reportClosed(): void {
    this.dispatchEvent(new Event('close'));
  }

  override render(): TemplateResult {
    return html`<dialog
      aria-labelledby="heading"
      @close=${this.reportClosed}
      @mousedown=${this.dismissOutside}
    >
      <div class="stack">
        <div class="row">
          <h2 id="heading" class="spacer">${this.heading}</h2>
          ${iconButton('close', 'Close', this.close)}
        </div>
        <slot></slot>
      </div>
    </dialog>`;
  }
}
