import { css, html, nothing, type TemplateResult } from 'lit';
import { MAX_IMPORT_REMARKS } from '../../../src/base/limits.js';
import { plural } from '../../analysis/values.js';
import { iconButton } from '../../ui/icons.js';
import type { Study } from '../state/study.js';
import type { ImportReport, Remark } from '../store/schemas.js';

export const importStyles = css`
  .outcome {
    position: relative;
    padding: 6px 10px;
  }
  .outcome:has(> button) > p {
    padding-right: 22px;
  }
  .outcome > button {
    position: absolute;
    top: -2px;
    right: 0;
  }
  .outcome summary {
    padding: 3px 0;
    font-weight: 600;
  }
  .remarks {
    max-height: 150px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .remarks li {
    padding: 6px 0;
    border-top: 1px solid var(--border);
  }
`;

/** `724 games added, 3 duplicates skipped` */
function describeImport({ added, duplicates }: ImportReport): string {
  const skipped = duplicates > 0 ? `, ${plural(duplicates, 'duplicate')} skipped` : '';
  return `${plural(added, 'game')} added${skipped}`;
}

function renderRemark({ file, index, line, text, bad }: Remark): TemplateResult {
  return html`<li>
    <strong>${index > 0 ? `Record ${index}, line ${line}` : 'The whole file'}</strong>
    <span class="badge ${bad ? 'bad' : 'warning'}">${bad ? 'Left out' : 'Read by a guess'}</span>
    <p>${file}: ${text}</p>
  </li>`;
}

function renderRemarks({ bad, remarks }: ImportReport): TemplateResult {
  const guesses = remarks.filter((remark) => !remark.bad).length;
  const counts = [
    bad > 0 && plural(bad, 'bad record'),
    guesses > 0 && plural(guesses, 'guess', 'guesses'),
  ];
  return html`<details>
    <summary>${counts.filter(Boolean).join(' and ')}</summary>
    <ul class="plain remarks" aria-label="Bad records" tabindex="0">
      ${remarks.toSorted((one, other) => +other.bad - +one.bad).map(renderRemark)}
      <li ?hidden=${remarks.length < MAX_IMPORT_REMARKS}>
        These are the first ${MAX_IMPORT_REMARKS}. The command <code>read</code> lists them all.
      </li>
    </ul>
  </details>`;
}

/** How an import ended, with the records that it could not take as they were. */
export function renderOutcome(report: ImportReport, dismiss?: () => void): TemplateResult {
  const isWhole = report.progress === 1;
  const text = isWhole
    ? `${describeImport(report)}.`
    : `The import is not complete: ${describeImport(report)}. Import the file again to go on.`;
  return html`<div class="outcome banner small ${isWhole ? '' : 'warning'}">
    <p>${text}</p>
    ${report.remarks.length > 0 ? renderRemarks(report) : nothing}
    ${dismiss && iconButton('close', 'Dismiss', dismiss)}
  </div>`;
}

/** The import that is running, or what there is to say of the last one. */
export function renderImport({
  imports,
  library,
  shelf,
}: Study<unknown>): TemplateResult | typeof nothing {
  const { filling, failure } = imports;
  if (filling) {
    const report = library.shelfOf(filling)?.collection.lastImport;
    return html`<div class="row line">
      <div class="spacer small">
        ${report ? describeImport(report) : 'Reading…'}
        <progress aria-label="Import" value=${report?.progress ?? 0}></progress>
      </div>
      <button @click=${() => imports.stop()}>Stop</button>
    </div>`;
  }
  if (failure) {
    return html`<div class="banner bad row line" role="alert">
      <span class="spacer">${failure}</span>
      ${iconButton('close', 'Dismiss', () => imports.dismissFailure())}
    </div>`;
  }
  const report = shelf?.collection.lastImport;
  if (!report) return nothing;
  // An import that a closed tab cut short has not been told of yet.
  const isNews = imports.isNews(shelf.collection.id) ?? report.progress < 1;
  return isNews ? renderOutcome(report, () => imports.dismiss(shelf.collection.id)) : nothing;
}
