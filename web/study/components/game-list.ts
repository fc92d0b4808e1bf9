import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, type TemplateResult } from 'lit';
import type { Header } from '../../../src/study/collections/segment.js';
import { knownDate, pairing, plural } from '../../analysis/values.js';

export const listStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .scroller {
    flex: 1 1 0;
    scrollbar-width: thin;
    outline-offset: -2px;
  }
  .games li {
    display: flex;
    align-items: center;
    width: 100%;
  }
  .games button.item {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    gap: 0 8px;
    min-width: 0;
    height: 48px;
    border-radius: 0;
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }
`;

export interface ListOptions {
  /** The id of the game on the board. */
  readonly current: string;
  open(game: Header): void;
  /** What stands at the end of a row. */
  beside?(game: Header): unknown;
}

function renderRow(game: Header, { current, open, beside }: ListOptions): TemplateResult {
  const { id, event, date, result, plies, line, opening, setUp } = game;
  // Books of problems often give the colours as the players.
  const parts = setUp ? [event, pairing(game)] : [pairing(game), event];
  const [title = setUp ? 'A position' : line || 'No moves', ...rest] = parts.filter(Boolean);
  const details = [...rest, knownDate(date)].filter(Boolean).join(' · ');
  return html`<li>
    <button class="item" aria-current=${id === current} @click=${() => open(game)}>
      <span class="ellipsis">${title}</span>
      <strong class="small number">${result.replace('1/2-1/2', '½-½')}</strong>
      <span class="muted small ellipsis">${details || opening}</span>
      <span class="muted small number">${plies > 0 ? plural(plies, 'ply', 'plies') : ''}</span>
    </button>
    ${beside?.(game)}
  </li>`;
}

/** Only the rows in view are in the page, however long the list. It goes in a `scroller`. */
export function gameList(games: readonly Header[], options: ListOptions): TemplateResult {
  return html`<ul class="plain games" aria-label="Games">
    ${virtualize({ items: games as Header[], renderItem: (game) => renderRow(game, options) })}
  </ul>`;
}
