import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { icon, iconButton } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { analysisStyles, WorkbenchElement } from '../components/workbench-element.js';
import { openInput } from '../input.js';
import type { WorkHeader } from '../storage/saved-work.js';
import { plural } from '../values.js';

/** A game without names goes by its first moves. */
const TITLE_LENGTH = 60;
const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Opens pasted text, a file, or saved work. */
@customElement('pb-open-form')
export class OpenForm extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      ul {
        max-height: 240px;
        overflow-y: auto;
      }
      li {
        display: flex;
        align-items: center;
        border-top: 1px solid var(--border);
      }
      button.item {
        flex: 1;
        min-width: 0;
        min-height: 38px;
        padding-left: 4px;
      }
    `,
  ];

  @state() private saved: readonly WorkHeader[] = [];
  /** Deleted since the dialog opened. They keep their rows, from which they can be put back. */
  @state() private deleted: ReadonlyMap<WorkHeader, () => Promise<void>> = new Map();
  @query('textarea') private text!: HTMLTextAreaElement;
  @query('input') private picker!: HTMLInputElement;

  override async firstUpdated(): Promise<void> {
    this.saved = await this.workbench.desk.store.list(this.workbench.game.id);
    this.text.focus();
  }

  private openFile(): void {
    const file = this.picker.files?.[0];
    if (file) void openInput(this.workbench, file);
    this.picker.value = '';
  }

  private async reopen({ id }: WorkHeader): Promise<void> {
    await this.workbench.desk.reopen(null, { id });
  }

  private async delete(work: WorkHeader): Promise<void> {
    const putBack = await this.workbench.desk.store.delete(work.id);
    this.deleted = new Map(this.deleted).set(work, putBack);
  }

  private async putBack(work: WorkHeader): Promise<void> {
    await this.deleted.get(work)?.();
    this.deleted = new Map([...this.deleted].filter(([other]) => other !== work));
  }

  private renderSaved(work: WorkHeader): TemplateResult {
    const title =
      work.title ||
      work.record?.moves.slice(0, TITLE_LENGTH).replace(/[(),]+/g, ' ') ||
      'A position';
    const deleted = this.deleted.has(work);
    return html`<li>
      <button class="item" ?disabled=${deleted} @click=${() => this.reopen(work)}>
        <span class="spacer ellipsis">${title}</span>
        <span class="muted small">
          ${plural(work.plies, 'ply', 'plies')} · ${DATES.format(work.savedAt)}
        </span>
      </button>
      ${
        deleted
          ? iconButton('undo', `Put back ${title}`, () => void this.putBack(work))
          : iconButton('trash', `Delete ${title}`, () => void this.delete(work))
      }
    </li>`;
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
      ${
        this.saved.length > 0
          ? html`<h3>Saved in this browser</h3>
              <ul class="plain">
                ${this.saved.map((work) => this.renderSaved(work))}
              </ul>`
          : nothing
      }
    </div>`;
  }
}
