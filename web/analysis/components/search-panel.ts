import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import type { Move } from '../../../src/game/game.js';
import { problemBanner } from '../../ui/banner.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

/** A line of the tree. Its children are made when it is opened. */
export interface Row {
  /** None for a row that only groups others. */
  readonly move?: Move;
  readonly label: TemplateResult;
  readonly children: (() => readonly Row[]) | null;
  readonly startsOpen?: boolean;
}

/** Searches the position on the board and shows the tree. Pointing at a row previews its line. */
export abstract class SearchPanel<Position, Result> extends WorkbenchElement<Position> {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      ul ul {
        margin-left: 8px;
        border-left: 1px solid var(--border);
      }
      button.item {
        flex-wrap: wrap;
        gap: 0 6px;
        min-height: 26px;
        padding: 0 4px 0 20px;
        font-size: 13px;
        font-variant-numeric: tabular-nums;
      }
      .details {
        width: 100%;
      }
      .item .icon {
        width: 14px;
        margin: 0 -2px 0 -18px;
      }
      [aria-expanded='true'] .icon {
        rotate: 90deg;
      }
    `,
  ];

  /** The rows that the person has opened or closed, by their places from the top. */
  @state() private toggled: ReadonlySet<string> = new Set();

  private readonly searching = new Task(this, {
    args: () => [this.workbench.position, this.settings, this.workbench.concealed] as const,
    task: async ([position, , concealed]) => (concealed ? null : this.search(position)),
    onComplete: () => (this.toggled = new Set()),
  });

  /** The panel's own, so that the board's analysis goes on. */
  protected abstract readonly engine: { close(): void };
  /** A change of these starts a new search. */
  protected abstract get settings(): object;
  protected abstract search(position: Position): Promise<Result>;
  protected abstract renderSettings(): TemplateResult;
  protected abstract renderSummary(result: Result): TemplateResult;
  protected abstract rowsOf(result: Result): readonly Row[];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.engine.close();
    this.workbench.analysis.showPreview();
  }

  private toggle(place: string): void {
    const toggled = new Set(this.toggled);
    if (!toggled.delete(place)) toggled.add(place);
    this.toggled = toggled;
  }

  private renderRows(rows: readonly Row[], above: string, line: readonly Move[]): TemplateResult {
    const { analysis } = this.workbench;
    const items = rows.map(({ move, label, children, startsOpen = false }, index) => {
      const place = `${above}/${index}`;
      const moves = move ? [...line, move] : line;
      const isOpen = this.toggled.has(place) !== startsOpen;
      const preview = (): void => analysis.showPreview(moves);
      return html`<li>
        <button
          class="item"
          aria-expanded=${children ? isOpen : nothing}
          @click=${() => this.toggle(place)}
          @pointerenter=${preview}
          @focus=${preview}
        >
          ${children && icon('next')} ${label}
        </button>
        ${children && isOpen ? this.renderRows(children(), place, moves) : nothing}
      </li>`;
    });
    return html`<ul class="plain">
      ${items}
    </ul>`;
  }

  private renderResult(result: Result): TemplateResult {
    const endPreview = (): void => this.workbench.analysis.showPreview();
    // A click gives the focus back to the page, while the pointer stays.
    const onFocusOut = ({ currentTarget }: Event): void => {
      if (!(currentTarget as Element).matches(':hover')) endPreview();
    };
    return html`${this.renderSummary(result)}
      <div
        role="group"
        aria-label="Search tree"
        @pointerleave=${endPreview}
        @focusout=${onFocusOut}
      >
        ${this.renderRows(this.rowsOf(result), '', [])}
      </div>`;
  }

  override render(): TemplateResult {
    const { concealed, outcome } = this.workbench;
    if (concealed) return html`<p class="empty">The search is hidden while you play.</p>`;
    if (outcome) return html`<p class="empty">The game is over.</p>`;
    const result = this.searching.render({
      pending: () => html`<p class="muted">Searching…</p>`,
      complete: (found) => found && this.renderResult(found),
      error: (error) => problemBanner(messageOf(error)),
    });
    return html`<div class="panel stack">${this.renderSettings()} ${result}</div>`;
  }
}
