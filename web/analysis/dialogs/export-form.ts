import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import type { RecordWriter } from '../../../src/records/record.js';
import { valueOf } from '../../ui/controls.js';
import { copyText, download } from '../../ui/download.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import type { BoardElement } from '../components/board-element.js';
import { WorkbenchElement } from '../components/workbench-element.js';
import { downloadRecord, fileName, leftOutBy, pngOf, writersOf } from '../exports.js';

/** The record, the position and the link as text; the board as a picture. */
@customElement('pb-export-form')
export class ExportForm extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    css`
      textarea {
        font: 12.5px/1.5 var(--mono);
      }
    `,
  ];

  @property({ attribute: false }) board: BoardElement<unknown> | null = null;
  @state() private format = '';
  @state() private copied = false;

  private choose(event: Event): void {
    this.format = valueOf(event);
    this.copied = false;
  }

  private async savePicture(type: 'svg' | 'png'): Promise<void> {
    const svg = this.board?.toSvg() ?? '';
    const picture = type === 'svg' ? svg : await pngOf(svg);
    download(fileName(this.workbench, type), picture, 'image/svg+xml');
  }

  private renderText(writer: RecordWriter<unknown>): TemplateResult {
    const { record, editor, work } = this.workbench;
    if (editor.fault)
      return html`<p class="banner warning">The set-up is not ready: ${editor.fault}</p>`;
    let text: string;
    try {
      text = writer.write(record);
    } catch (error) {
      return html`<p class="banner warning">This format cannot hold it: ${messageOf(error)}</p>`;
    }
    const isReviewed = record.root === work.root && work.contents.scores.size > 0;
    const leftOut = leftOutBy(writer, record);
    const copy = async (): Promise<void> => void (this.copied = await copyText(writer.title, text));
    return html`<textarea readonly rows="8" aria-label="Exported text" .value=${text}></textarea>
      ${leftOut ? html`<p class="banner warning">This leaves out ${leftOut}.</p>` : nothing}
      <p class="muted small" ?hidden=${!isReviewed}>
        The review goes along only as far as “Add to record” has written it into the game.
      </p>
      <div class="row">
        <button class="primary" @click=${() => downloadRecord(this.workbench, writer)}>
          ${icon('download')} Download
        </button>
        <button @click=${copy}>${icon(this.copied ? 'check' : 'copy')} Copy</button>
      </div>`;
  }

  override render(): TemplateResult {
    const writers = writersOf(this.workbench);
    return html`<div class="stack">
      <label class="field">
        Format
        <select @change=${this.choose}>
          ${writers.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </select>
      </label>
      ${this.renderText(writers.find(({ id }) => id === this.format) ?? writers[0])}
      <h3>Diagram</h3>
      <div class="row">
        <button @click=${() => this.savePicture('svg')}>${icon('download')} SVG</button>
        <button @click=${() => this.savePicture('png')}>${icon('download')} PNG</button>
        <span class="muted small">The board as it is shown, with its overlays</span>
      </div>
    </div>`;
  }
}
