import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../../../src/base/errors.js';
import type { BookLine, CheckersBook } from '../../../../src/games/checkers/book/book.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import { chanceBar, chanceBarStyles } from '../../../analysis/components/chance-bar.js';
import {
  analysisStyles,
  WorkbenchElement,
} from '../../../analysis/components/workbench-element.js';
import { labelScore, plural } from '../../../analysis/values.js';
import { checkField } from '../../../ui/controls.js';
import { sharedStyles } from '../../../ui/styles.js';
import { bookShelf } from './shelf.js';

/** The book's moves in the position on the board. */
@customElement('pb-book-panel')
export class BookPanel extends WorkbenchElement<CheckersPosition> {
  static override styles = [
    sharedStyles,
    analysisStyles,
    chanceBarStyles,
    css`
      :is(th, td) {
        padding: 0 8px;
        white-space: nowrap;
      }
      thead th {
        height: 30px;
      }
      tr > :first-child {
        padding-left: 14px;
      }
      tr > :last-child {
        width: 100%;
        padding-right: 14px;
      }
      tbody tr {
        cursor: pointer;
      }
      tbody tr:hover {
        background: var(--sunken);
      }
      tbody button.quiet {
        min-height: 32px;
        padding: 0;
        font-weight: 600;
      }
    `,
  ];

  @state() private problem = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void bookShelf.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.workbench.analysis.showPreview();
  }

  private async useOwn(file: File | null): Promise<void> {
    this.problem = await bookShelf.useOwn(file).then(() => '', messageOf);
  }

  private openFile({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.useOwn(file);
    input.value = '';
  }

  private renderLine({ move, score, depth, chances, pv }: BookLine): TemplateResult {
    const { workbench } = this;
    const { analysis, players, toMove } = workbench;
    const play = (): void => {
      analysis.showPreview();
      workbench.play(move);
    };
    const preview = ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse' && analysis.preview[0] !== move) analysis.showPreview([move]);
    };
    return html`<tr title=${pv.join(' ')} @click=${play} @pointermove=${preview}>
      <th scope="row"><button class="quiet">${move}</button></th>
      <td class="number">${labelScore(score)}</td>
      <td class="number muted">${depth}</td>
      <td>${chanceBar(players, toMove, chances)}</td>
    </tr>`;
  }

  private renderMoves(book: CheckersBook): TemplateResult {
    const { position, analysis, players, toMove } = this.workbench;
    const lines = book.linesAt(position);
    if (lines.length === 0) return html`<p class="empty">This position is not in the book.</p>`;
    return html`<table aria-label="Book moves">
      <thead>
        <tr>
          <th>Move</th>
          <th class="number">For ${players[toMove].name}</th>
          <th class="number" title="The plies that the book looks ahead">Depth</th>
          <th>Chances</th>
        </tr>
      </thead>
      <tbody @pointerleave=${() => analysis.showPreview()}>
        ${lines.map((line) => this.renderLine(line))}
      </tbody>
    </table>`;
  }

  private renderSource({ entries }: CheckersBook): TemplateResult {
    const { isOwn } = bookShelf;
    return html`<div class="panel stack">
      ${checkField('Play from the book at full strength', this.workbench.opponent.settings, 'book')}
      <div class="row">
        <span class="muted small spacer">
          ${isOwn ? 'Your own book' : 'The shipped book'}: ${plural(entries.size, 'position')}
        </span>
        <button
          class="chip"
          title="A file from “plybench checkers book deepen”"
          @click=${() => this.renderRoot.querySelector<HTMLElement>('[type=file]')!.click()}
        >
          Open a book
        </button>
        <button class="chip" ?hidden=${!isOwn} @click=${() => this.useOwn(null)}>
          Use the shipped book
        </button>
        <input type="file" hidden @change=${this.openFile} />
      </div>
      ${this.problem ? html`<p class="banner bad" role="alert">${this.problem}</p>` : nothing}
    </div>`;
  }

  override render(): TemplateResult {
    if (this.workbench.concealed)
      return html`<p class="empty">The book is hidden while you play.</p>`;
    const book = bookShelf.current;
    if (book) return html`${this.renderMoves(book)} ${this.renderSource(book)}`;
    if (!bookShelf.hasFailed) return html`<p class="empty">Loading the book…</p>`;
    return html`<div class="empty stack">
      <p>The book could not be loaded.</p>
      <button @click=${() => bookShelf.reload()}>Try again</button>
    </div>`;
  }
}
