import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_LINES } from '../../../src/base/limits.js';
import type { Line } from '../../../src/game/analysis.js';
import { describeValue } from '../../../src/study/describe.js';
import type { Move } from '../../../src/game/game.js';
import { targetOf } from '../../ui/focus.js';
import { sharedStyles } from '../../ui/styles.js';
import { labelValue } from '../values.js';
import { chanceBar, chanceBarStyles } from './chance-bar.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

const PLIES_SHOWN = 10;
const PROOF_CLASSES = { win: 'good', loss: 'bad', draw: 'warning' };

/** The line up to the move that is pointed at, or all of it. */
function movesAt(event: Event, { pv }: Line): readonly Move[] {
  return pv.slice(0, Number(targetOf(event)?.getAttribute('data-plies') ?? PLIES_SHOWN));
}

/** The engine's best lines, in rows that keep their place. */
@customElement('pb-engine-lines')
export class EngineLines extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    chanceBarStyles,
    css`
      ul {
        max-height: max(5 * 34px, 36svh);
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .bar {
        flex: none;
        width: 44px;
        height: 10px;
        font-size: 0;
      }
      li {
        height: 33px;
        border-top: 1px solid transparent;
      }
      li:has(button) {
        border-color: var(--border);
      }
      button.item {
        min-height: 32px;
        gap: 8px;
        border-radius: 0;
        font-variant-numeric: tabular-nums;
        outline-offset: -2px;
      }
      .badge {
        flex: none;
        min-width: 52px;
        text-align: center;
      }
      [data-plies] {
        padding: 6px 3px;
        border-radius: 4px;
      }
      [data-plies='1'] {
        font-weight: 600;
      }
      [data-plies]:hover {
        background: var(--accent-soft);
        color: var(--accent);
      }
    `,
  ];

  /** Held still during a preview, so that a click plays what the board shows. */
  private lines: readonly Line[] = [];
  /** The preview is one of these lines, and not a move of the explorer. */
  private pointedAt = false;

  private preview(event: Event, line: Line): void {
    if (event instanceof PointerEvent && event.pointerType === 'touch') return;
    if (event instanceof KeyboardEvent && event.key !== 'Tab') return;
    this.pointedAt = true;
    this.workbench.analysis.showPreview(movesAt(event, line));
  }

  private release(): void {
    this.pointedAt = false;
    this.workbench.analysis.showPreview();
  }

  /** A click on a move goes to it. A click elsewhere adds the line and plays its first move. */
  private play(event: Event, line: Line): void {
    const moves = movesAt(event, line);
    this.release();
    this.workbench.address.pushNext();
    this.workbench.work.play(moves, targetOf(event)?.hasAttribute('data-plies') ? moves.length : 1);
  }

  private renderLine(line: Line): TemplateResult {
    const { players, toMove } = this.workbench;
    const moves = line.pv.slice(0, PLIES_SHOWN);
    const preview = (event: Event): void => this.preview(event, line);
    return html`<button
      class="item"
      title=${describeValue(line)}
      @pointermove=${preview}
      @keyup=${preview}
      @blur=${this.release}
      @click=${(event: Event) => this.play(event, line)}
    >
      <span class="badge ${line.proven ? PROOF_CLASSES[line.proven.result] : ''}">
        ${labelValue(line)}
      </span>
      ${line.chances && chanceBar(players, toMove, line.chances)}
      <span class="ellipsis">
        ${moves.map((move, index) => html`<span data-plies=${index + 1}>${move} </span>`)}
      </span>
    </button>`;
  }

  override render(): TemplateResult {
    const { analysis, players, toMove, game, position } = this.workbench;
    if (analysis.preview.length === 0 || !this.pointedAt)
      this.lines = analysis.current?.lines ?? [];
    const { lines } = analysis.settings.values;
    const length = lines === MAX_LINES ? game.legalMoves(position).length : lines;
    const rows = Array.from({ length }, (_, row) => this.lines[row]);
    return html`<ul class="plain" aria-label="Best lines, valued for ${players[toMove].name}">
      ${rows.map((line) => html`<li @pointerleave=${this.release}>${line && this.renderLine(line)}</li>`)}
    </ul>`;
  }
}
