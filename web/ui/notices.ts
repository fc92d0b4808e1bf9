import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { iconButton } from './icons.js';
import { base, buttons } from './styles.js';

const NOTICE_MS = 8000;

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** A notice may come while the site starts, before there is an element to show it. */
let early: Notice | null = null;
let show = (notice: Notice): void => {
  early = notice;
};

/** Shows a passing message at the foot of the window, in place of the one before. */
export function notify(text: string, action?: Notice['action']): void {
  show({ text, action });
}

@customElement('pb-notices')
export class Notices extends LitElement {
  static override styles = [
    base,
    buttons,
    css`
      [role='status'] {
        position: fixed;
        z-index: 10;
        inset: auto var(--gap) var(--gap);
        display: grid;
        justify-content: center;
        pointer-events: none;
      }
      .row {
        flex-wrap: nowrap;
        max-width: 36rem;
        padding: 6px 6px 6px 16px;
        border: 1px solid var(--border-strong);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow: var(--shadow-raised);
        overflow-wrap: anywhere;
        pointer-events: auto;
      }
    `,
  ];

  @state() private notice: Notice | null = null;
  private timer = 0;

  constructor() {
    super();
    show = (notice) => {
      this.notice = notice;
      clearTimeout(this.timer);
      this.timer = window.setTimeout(this.dismiss, NOTICE_MS);
    };
    if (early) show(early);
  }

  private readonly dismiss = (): void => {
    this.notice = null;
  };

  private act(): void {
    const action = this.notice?.action;
    this.dismiss();
    action?.run();
  }

  override render(): TemplateResult {
    const { text, action } = this.notice ?? {};
    const button = action ? html`<button @click=${this.act}>${action.label}</button>` : nothing;
    const close = iconButton('close', 'Dismiss', this.dismiss);
    return html`<div role="status">
      ${text ? html`<div class="row"><span>${text}</span>${button}${close}</div>` : nothing}
    </div>`;
  }
}
