import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { WorkbenchElement } from '../components/workbench-element.js';
import { openInput } from '../input.js';

/** Opens pasted text, a file, or saved work. */
@customElement('pb-open-form')
export class OpenForm extends WorkbenchElement {
  static override styles = sharedStyles;

  @query('textarea') private text!: HTMLTextAreaElement;
  @query('input') private picker!: HTMLInputElement;

  override async firstUpdated(): Promise<void> {
    await import('./saved-list.js');
    this.text.focus();
  }

  private openFile(): void {
    const file = this.picker.files?.[0];
    if (file) void openInput(this.workbench, file);
    this.picker.value = '';
  }

  override render(): TemplateResult {
    const { workbench } = this;
    const { view } = workbench;
    const { problem } = workbench.screen;
    return html`<div class="stack">
      <label class="field">
        ${view.formats ? 'A game, a collection, a list of moves, a position or a link' : 'A position or a link'}
        <textarea rows="5" spellcheck="false" placeholder="Paste it here"></textarea>
      </label>
      ${problem ? html`<p class="banner bad" role="alert">${problem}</p>` : nothing}
      <div class="row">
        <button class="primary" @click=${() => openInput(workbench, this.text.value)}>
          Open the text
        </button>
        <button @click=${() => this.picker.click()}>${icon('open')} Choose a file</button>
        <span class="muted small">or paste or drop it anywhere on the page</span>
        <input type="file" hidden @change=${this.openFile} />
      </div>
      <pb-saved-list .workbench=${workbench}></pb-saved-list>
    </div>`;
  }
}
