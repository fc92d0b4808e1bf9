import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { iconButton } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { analysisStyles, WorkbenchElement } from '../components/workbench-element.js';
import type { WorkHeader } from '../storage/saved-work.js';
import { plural } from '../values.js';

/** A game without names goes by its first moves. */
const TITLE_LENGTH = 60;
const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** The saved work of this game. Only the rows in view are in the page. */
@customElement('pb-saved-list')
export class SavedList extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      .scroller {
        max-height: 240px;
        overflow-y: auto;
      }
      li {
        display: flex;
        align-items: center;
        width: 100%;
        border-top: 1px solid var(--border);
      }
      button.item {
        flex: 1;
        flex-wrap: wrap;
        gap: 0 8px;
        min-width: 0;
        min-height: 38px;
        padding-left: 4px;
      }
      .item .spacer {
        flex: 1 1 160px;
      }
    `,
  ];

  @state() private saved: WorkHeader[] = [];
  /** Deleted since the dialog opened. They keep their rows, from which they can be put back. */
  @state() private deleted: ReadonlyMap<WorkHeader, () => Promise<void>> = new Map();

  override async firstUpdated(): Promise<void> {
    this.saved = await this.workbench.desk.store.list(this.workbench.game.id);
  }

  private async toggle(work: WorkHeader): Promise<void> {
    const { desk, screen } = this.workbench;
    const putBack = this.deleted.get(work);
    try {
      if (putBack) {
        await putBack();
        this.deleted = new Map([...this.deleted].filter(([other]) => other !== work));
      } else {
        const undo = await desk.store.delete(work.id);
        this.deleted = new Map(this.deleted).set(work, undo);
      }
    } catch (error) {
      screen.showProblem(`The browser’s storage failed: ${messageOf(error)}`);
    }
  }

  private renderRow(work: WorkHeader): TemplateResult {
    const moves = work.record?.moves.slice(0, TITLE_LENGTH).replace(/[(),]+/g, ' ');
    const title = work.title || moves || 'A position';
    const deleted = this.deleted.has(work);
    const reopen = (): void => void this.workbench.desk.reopen(null, { id: work.id });
    const toggle = (): void => void this.toggle(work);
    return html`<li>
      <button class="item" ?disabled=${deleted} @click=${reopen}>
        <span class="spacer ellipsis">${title}</span>
        <span class="muted small">
          ${plural(work.plies, 'ply', 'plies')} · ${DATES.format(work.savedAt)}
        </span>
      </button>
      ${iconButton(deleted ? 'undo' : 'trash', `${deleted ? 'Put back' : 'Delete'} ${title}`, toggle)}
    </li>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (this.saved.length === 0) return nothing;
    const rows = virtualize({ items: this.saved, renderItem: (work) => this.renderRow(work) });
    return html`<div class="stack">
      <h3>Saved in this browser</h3>
      <div class="scroller">
        <ul class="plain">
          ${rows}
        </ul>
      </div>
    </div>`;
  }
}
