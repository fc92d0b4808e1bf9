import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.js';
import { valueOf } from '../ui/controls.js';
import { copyText } from '../ui/download.js';
import { icon } from '../ui/icons.js';
import { sharedStyles } from '../ui/styles.js';
import { snippetOf, USUAL_SCRIPT, type Shared, type SnippetOptions } from './snippet.js';

const KINDS = {
  diagram: 'A diagram of this position',
  game: 'The game, to step through',
  problem: 'A problem from this position',
};
const ENGINE_USES = {
  game: 'Offer the engine’s analysis',
  problem: 'Let the engine judge other moves than those that follow here',
};

/** The Share dialog of the workbench's pages: a link, and the snippet that embeds the board. */
@customElement('pb-share-form')
export class ShareForm extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      textarea {
        font: 12.5px/1.5 var(--mono);
      }
      input.spacer {
        min-width: 0;
      }
    `,
  ];

  @property({ attribute: false }) shared!: Shared;
  @property({ attribute: false }) link = '';
  /** What the link could not hold, in words. */
  @property({ attribute: false }) leftOut = '';
  @state() private options: SnippetOptions = {
    kind: 'diagram',
    engine: false,
    script: USUAL_SCRIPT,
  };
  @state() private copied = '';

  private choose(change: Partial<SnippetOptions>): void {
    this.options = { ...this.options, ...change };
  }

  private copyButton(what: string, text: string): TemplateResult {
    const copy = async (): Promise<void> => {
      if (await copyText(what, text)) this.copied = text;
    };
    return html`<button @click=${copy}>
      ${icon(this.copied === text ? 'check' : 'copy')} Copy ${what.toLowerCase()}
    </button>`;
  }

  private renderSnippet(): TemplateResult {
    try {
      const snippet = snippetOf(this.shared, this.options);
      return html`<textarea readonly rows="7" aria-label="Snippet" .value=${snippet}></textarea>
        <div class="row">${this.copyButton('Snippet', snippet)}</div>`;
    } catch (error) {
      return html`<p class="banner warning">This cannot be embedded: ${messageOf(error)}</p>`;
    }
  }

  override render(): TemplateResult {
    const { link, leftOut } = this;
    const { kind, engine, script } = this.options;
    const engineField =
      kind !== 'diagram' &&
      html`<label class="check">
        <input
          type="checkbox"
          .checked=${engine}
          @change=${() => this.choose({ engine: !engine })}
        />
        ${ENGINE_USES[kind]}
      </label>`;
    const chooseKind = (event: Event): void => this.choose({ kind: valueOf(event) as typeof kind });
    return html`<div class="stack">
      <div class="row">
        <input class="spacer" readonly aria-label="Link" .value=${link} />
        ${this.copyButton('Link', link)}
      </div>
      ${leftOut ? html`<p class="banner warning">The link leaves out ${leftOut}.</p>` : nothing}
      <h3>On your own page</h3>
      <label class="field">
        Embed
        <select @change=${chooseKind}>
          ${Object.entries(KINDS).map(([id, title]) => html`<option value=${id}>${title}</option>`)}
        </select>
      </label>
      ${engineField || nothing}
      <label class="field">
        The script’s address: put the package’s folder dist/embed on your site
        <input
          .value=${script}
          spellcheck="false"
          @input=${(event: Event) => this.choose({ script: valueOf(event) })}
        />
      </label>
      ${this.renderSnippet()}
    </div>`;
  }
}
