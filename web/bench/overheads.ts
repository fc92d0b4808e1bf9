import { html, type TemplateResult } from 'lit';
import { formatMs, START_UP_COLUMNS, startUpRow } from '../../bench/format.js';
import type { Overheads } from '../../bench/report.js';

export function renderOverheads({ startUp, roundTripMs }: Overheads): TemplateResult {
  return html`<section class="card stack">
    <h2>Start-up</h2>
    <div class="scroller" tabindex="0" role="group" aria-label="Start-up times">
      <table>
        <thead>
          <tr>
            ${START_UP_COLUMNS.map((name) => html`<th>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${startUp.map(
            (times) =>
              html`<tr>
                ${startUpRow(times).map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="muted small">
      The first call includes loading, compiling and instantiating. A Comlink round trip takes
      ${formatMs(roundTripMs)}.
    </p>
  </section>`;
}
