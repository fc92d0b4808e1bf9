// The cells of the heat map as a table of plain text.
import { css, html, type TemplateResult } from 'lit';
import type { Cell } from '../../../../src/games/rings/tables/table.js';
import { PILE_LETTERS } from '../view.js';
import { clamp, type Frame, type Span } from './frame.js';
import { isShown, type Picture } from './paint.js';

/** Of a larger view, the cells around the selected one are shown. */
const MOST_A_SIDE = 101;

export const textGridStyles = css`
  .text-grid {
    max-height: 360px;
    margin-top: 8px;
    border: 1px solid var(--border);
    border-radius: var(--radius-small);
  }
  .text-grid caption {
    padding: 6px;
    color: var(--muted);
    text-align: left;
  }
  .text-grid :is(th, td) {
    padding: 1px 5px;
    border: 0;
    font: 12px var(--mono);
    text-align: right;
  }
  .text-grid th {
    position: sticky;
    top: 0;
    left: 0;
    background: var(--sunken);
    color: var(--muted);
  }
  .text-grid [aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
`;

function cellsNear(cell: number, { first, last }: Span): number[] {
  const length = Math.min(last - first + 1, MOST_A_SIDE);
  const start = clamp(cell - Math.floor(length / 2), first, last + 1 - length);
  return Array.from({ length }, (_, offset) => start + offset);
}

export function textGrid(picture: Picture, frame: Frame, selected: Cell): TemplateResult {
  const { slice, colouring } = picture;
  const [atX, atY] = [selected[slice.xPile], selected[slice.yPile]];
  const columns = cellsNear(atX, frame.x);
  const [across, up] = [PILE_LETTERS[slice.xPile], PILE_LETTERS[slice.yPile]];
  const cell = (x: number, y: number): TemplateResult => {
    const value = colouring.values(slice.indexAt(x, y));
    const text = isShown(picture, value) ? colouring.label(value) : '·';
    return html`<td aria-current=${x === atX && y === atY}>${text}</td>`;
  };
  const row = (y: number): TemplateResult =>
    html`<tr>
      <th scope="row">${y}</th>
      ${columns.map((x) => cell(x, y))}
    </tr>`;
  return html`<div
    class="scroller text-grid"
    tabindex="0"
    role="region"
    aria-label="The cells as text"
  >
    <table>
      <caption>
        The ${colouring.title} at ${slice.title}: a column for each ${across}, a row for each ${up}
      </caption>
      <thead>
        <tr>
          <th scope="col">${up}</th>
          ${columns.map((x) => html`<th scope="col">${x}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${cellsNear(atY, frame.y).reverse().map(row)}
      </tbody>
    </table>
  </div>`;
}
