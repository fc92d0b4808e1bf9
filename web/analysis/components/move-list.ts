import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { VERDICTS } from '../../../src/study/review.js';
import { sharedStyles } from '../../ui/styles.js';
import { layOutMoves, pathOf, type Entry, type Run } from '../move-runs.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

const DEEPEST_INDENT = 6;
const INDENT_PX = 12;

/** The move tree: the main line in two columns, with comments and variations between. */
@customElement('pb-move-list')
export class MoveList extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      :host {
        position: relative;
        overflow-y: auto;
        scrollbar-width: thin;
        font-variant-numeric: tabular-nums;
      }
      button {
        min-height: 26px;
        gap: 3px;
        padding: 0 5px;
        border: 0;
        background: none;
        font-weight: 400;
        outline-offset: -2px;
      }
      .main {
        display: grid;
        grid-template-columns: 1fr 1fr;
        padding: 2px 6px;
      }
      .main button {
        justify-content: flex-start;
        min-width: 0;
        min-height: 28px;
        font-weight: 500;
      }
      .main .first {
        grid-column: 1;
      }
      .main .second {
        grid-column: 2;
      }
      .number {
        color: var(--muted);
        font-size: 12px;
        font-weight: 400;
      }
      .main .number {
        flex: none;
        width: 32px;
        padding-right: 7px;
      }
      .variation,
      .comment {
        padding: 3px 12px;
        background: var(--sunken);
        font-size: 13px;
        overflow-wrap: anywhere;
      }
      .variation > div {
        padding-left: 4px;
        border-left: 2px solid var(--border-strong);
      }
      .comment {
        padding-block: 6px;
        white-space: pre-line;
      }
      button:hover {
        background: var(--accent-soft);
      }
      button[aria-current='true'] {
        background: var(--accent);
        font-weight: 650;
      }
      button[aria-current='true'] * {
        color: var(--on-accent);
      }
    `,
  ];

  /** `scrollIntoView` would move the whole page too, and the board out of sight on a phone. */
  override updated(): void {
    const top = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]')?.offsetTop ?? 0;
    const margin = this.clientHeight / 4;
    if (top < this.scrollTop + margin || top > this.scrollTop + 3 * margin) {
      this.scrollTop = top - 2 * margin;
    }
  }

  private renderEntry(entry: Entry<unknown>, startsRun: boolean): TemplateResult {
    const { node, side, number } = entry;
    const { work, view } = this.workbench;
    const isReply = view.numbersPairs && side === 'second';
    const label = !isReply ? `${number}.` : startsRun ? `${number}…` : '';
    const reviewed = work.contents.scores.get(node.position)?.verdict;
    const judgement =
      node.judgement ?? VERDICTS.find(({ verdict }) => verdict === reviewed)?.judgement;
    const isCurrent = node.position === work.position;
    const verdict = VERDICTS.find((level) => level.judgement === judgement)?.verdict ?? '';
    return html`<button
      class=${side}
      aria-current=${isCurrent}
      tabindex=${isCurrent || (!entry.parent?.parent && entry.index === 0) ? 0 : -1}
      @click=${() => work.goTo(pathOf(entry))}
    >
      <span class="number">${node.move === null ? '' : label}</span>
      <span class="ellipsis ${verdict}">${node.move ?? 'set-up'}${judgement}</span>
    </button>`;
  }

  private renderRun({ depth, entries }: Run<unknown>): TemplateResult {
    if (depth === 0) {
      const { comment } = entries[entries.length - 1].node;
      return html`<div class="main">
          ${entries.map((entry, index) => this.renderEntry(entry, index === 0))}
        </div>
        ${comment ? html`<p class="comment">${comment}</p>` : nothing}`;
    }
    const indent = { marginLeft: `${Math.min(depth - 1, DEEPEST_INDENT) * INDENT_PX}px` };
    const moves = entries.map((entry, index) => [
      this.renderEntry(entry, index === 0),
      entry.node.comment ? html`<span class="muted"> ${entry.node.comment} </span>` : nothing,
    ]);
    return html`<div class="variation"><div style=${styleMap(indent)}>${moves}</div></div>`;
  }

  override render(): TemplateResult {
    const { game, work, view } = this.workbench;
    const { root } = work;
    const { comment } = root;
    const runs = layOutMoves(game, root, view.numbersPairs ?? false);
    const advice = html`<div class="empty stack">
      <p>${view.rules}</p>
      <p>Play a move on the board, or paste a ${view.formats ? 'game' : 'position'} anywhere.</p>
    </div>`;
    return html`${comment ? html`<p class="comment">${comment}</p>` : nothing}
    ${runs.length > 0 ? runs.map((run) => this.renderRun(run)) : advice}`;
  }
}
