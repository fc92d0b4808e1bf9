// The moves of a game with its variations, as a paragraph of buttons.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { MoveNode, Path } from '../../src/records/record.js';
import { pathOf, type Entry, type Run } from '../analysis/move-runs.js';

const DEEPEST_INDENT = 4;

export const movesStyles = css`
  .moves {
    position: relative;
    flex: 1 1 110px;
    min-height: 110px;
    contain: size;
    overflow-y: auto;
    scrollbar-width: thin;
    font-variant-numeric: tabular-nums;
  }
  .moves button {
    min-height: 26px;
    gap: 3px;
    padding: 0 4px;
    border: 0;
    outline-offset: -2px;
  }
  .variation {
    margin-left: 6px;
    padding-left: 4px;
    border-left: 2px solid var(--border-strong);
    font-size: 13px;
  }
  .moves button[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
    outline-color: var(--text);
  }
  .moves small {
    font-weight: 400;
    font-size: 12px;
  }
`;

export interface MovesOptions<Position> {
  /** The one move that Tab reaches. */
  readonly current: MoveNode<Position>;
  readonly numbersPairs?: boolean;
  go(path: Path): void;
}

export function renderMoves<Position>(
  runs: readonly Run<Position>[],
  { current, numbersPairs, go }: MovesOptions<Position>,
): TemplateResult {
  const renderEntry = (entry: Entry<Position>, place: number): TemplateResult => {
    const { node, parent, index, side, number } = entry;
    const isReply = numbersPairs && side === 'second';
    const label =
      node.move === null || (isReply && place > 0) ? '' : number + (isReply ? '…' : '.');
    const isFirst = parent?.node === current && !parent.parent && index === 0;
    return html`<button
      aria-current=${node === current}
      tabindex=${node === current || isFirst ? 0 : -1}
      @click=${() => go(pathOf(entry))}
    >
      ${label ? html`<small>${label}</small>` : nothing} ${node.move ?? 'set-up'}${node.judgement}
    </button>`;
  };
  const indented = (depth: number, moves: unknown): unknown =>
    depth > 0 ? html`<div class="variation">${indented(depth - 1, moves)}</div>` : moves;

  return html`<div class="moves" role="group" aria-label="Moves">
    ${runs.map(({ depth, entries }) =>
      indented(Math.min(depth, DEEPEST_INDENT), entries.map(renderEntry)),
    )}
  </div>`;
}
