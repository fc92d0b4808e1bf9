import { html, type TemplateResult } from 'lit';
import { countCodes } from '../../../src/games/rings/tables/statistics.js';
import { cellCount, codeNames, type Table } from '../../../src/games/rings/tables/table.js';
import { codeColours, nameRules } from './colouring.js';
import { count, percent } from './parts.js';

/** How many cells have each move code, as a table with bars. */
export function renderCounts(table: Table): TemplateResult {
  const counts = countCodes(table);
  const colours = codeColours(table.rules);
  const most = Math.max(...counts);
  const row = (name: string, code: number): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td class="number">${count(counts[code])}</td>
      <td class="number">${percent(counts[code], cellCount(table.box))}</td>
      <td aria-hidden="true" style="width: 50%">
        <div
          class="bar"
          style="width: ${percent(counts[code], most)}; background: ${colours[code]}"
        ></div>
      </td>
    </tr>`;
  return html`<section class="card stack" aria-labelledby="counts">
    <h2 id="counts">Counts by move code</h2>
    <p class="muted small">
      A cell's code is its first winning move, in this order, or L if it has none
      (${nameRules(table.rules)}).
    </p>
    <table>
      <thead>
        <tr>
          <th scope="col">Code</th>
          <th scope="col" class="number">Cells</th>
          <th scope="col" class="number">Share</th>
          <td aria-hidden="true"></td>
        </tr>
      </thead>
      <tbody>
        ${codeNames(table.rules).map(row)}
      </tbody>
    </table>
  </section>`;
}
