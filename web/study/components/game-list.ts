import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, type TemplateResult } from 'lit';
import { knownDate, pairing, plural } from '../../analysis/values.js';
import type { Listed } from '../state/study.js';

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
  open(listed: Listed): void;
  /** What stands at the end of a row. */
  beside?(listed: Listed): unknown;
}

function renderRow(listed: Listed, { current, open, beside }: ListOptions): TemplateResult {
  const { id, event, date, result, plies, line, opening, setUp } = listed.game;
  const names = pairing(listed.game);
  const details = [names && event, knownDate(date)].filter(Boolean).join(' · ');
  return html`<li>
    <button class="item" aria-current=${id === current} @click=${() => open(listed)}>
      <span class="ellipsis">${names || event || (!setUp && line) || 'A position'}</span>
      <strong class="small number">${result.replace('1/2-1/2', '½-½')}</strong>
      <span class="muted small ellipsis">${details || opening}</span>
      <span class="muted small number">${plural(plies, 'ply', 'plies')}</span>
    </button>
    ${beside?.(listed)}
  </li>`;
}

/** Only the rows in view are in the page, however long the list. It goes in a `scroller`. */
export function gameList(games: readonly Listed[], options: ListOptions): TemplateResult {
  return html`<ul class="plain games" aria-label="Games">
    ${virtualize({ items: games as Listed[], renderItem: (listed) => renderRow(listed, options) })}
  </ul>`;
}
