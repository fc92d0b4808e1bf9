import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Judgement } from '../../../src/records/record.js';
import { valueOf } from '../../ui/controls.js';
import { iconButton } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { JUDGEMENTS } from '../storage/packed-record.js';
import './move-list.js';
import { WorkbenchElement } from './workbench-element.js';

/** The move list, and the tools that edit the current move. */
@customElement('pb-moves-panel')
export class MovesPanel extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      pb-move-list {
        flex: 1 1 0;
      }
      footer {
        display: flex;
        align-items: end;
        gap: 2px;
        padding: 8px;
        border-top: 1px solid var(--border);
      }
      textarea {
        flex: 1;
        max-height: 120px;
        margin-right: 4px;
        field-sizing: content;
        resize: none;
      }
      textarea,
      select {
        border-color: var(--border);
      }
    `,
  ];

  private comment(event: Event): void {
    this.workbench.work.annotate({ comment: valueOf(event) || undefined });
  }

  private judge(event: Event): void {
    this.workbench.work.annotate({ judgement: (valueOf(event) as Judgement) || undefined });
  }

  override render(): TemplateResult {
    const { workbench } = this;
    const { work } = workbench;
    const { comment = '', judgement = '' } = work.node;
    const atStart = work.path.length === 0;
    const list = html`<pb-move-list .workbench=${workbench}></pb-move-list>`;
    if (work.exercise) return list;
    return html`${list}
      <footer>
        <textarea
          rows="1"
          aria-label="Comment"
          placeholder="Add a comment"
          .value=${live(comment)}
          @input=${this.comment}
        ></textarea>
        <select aria-label="Mark the move" ?disabled=${atStart} @change=${this.judge}>
          ${['', ...JUDGEMENTS].map(
            (mark) =>
              html`<option value=${mark} .selected=${live(mark === judgement)}>
                ${mark || '–'}
              </option>`,
          )}
        </select>
        ${iconButton('promote', 'Promote the variation', () => work.promote(), work.onMainLine)}
        ${iconButton('trash', 'Delete from here', () => workbench.deleteMove(), atStart)}
        ${iconButton('undo', 'Undo the delete', () => work.undoDeletion(), !work.canUndoDeletion)}
      </footer>`;
  }
}
