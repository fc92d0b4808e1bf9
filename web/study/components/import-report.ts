import { html, nothing, type TemplateResult } from 'lit';
import { MAX_IMPORT_REMARKS } from '../../../src/base/limits.js';
import { plural } from '../../analysis/values.js';
import { iconButton } from '../../ui/icons.js';
import type { Study } from '../state/study.js';
import type { ImportReport, Remark } from '../store/schemas.js';

/** `724 games added, 3 duplicates skipped` */
function describeImport({ added, duplicates }: ImportReport): string {
  const skipped = duplicates > 0 ? `, ${plural(duplicates, 'duplicate')} skipped` : '';
  return `${plural(added, 'game')} added${skipped}`;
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
      ${iconButton('close', 'Dismiss', () => imports.dismiss())}
    </div>`;
  }
  const report = shelf?.collection.lastImport;
  if (!report) return nothing;
  if (report.progress === 1) {
    return report.duplicates > 0
      ? html`<p class="muted small">The last import: ${describeImport(report)}.</p>`
      : nothing;
  }
  return html`<p class="banner warning small">
    The last import is not complete: ${describeImport(report)}. Import the file again to go on.
  </p>`;
}

function renderRemark({ file, index, line, text, bad }: Remark): TemplateResult {
  return html`<li>
    <strong>${index > 0 ? `Record ${index}, line ${line}` : 'The whole file'}</strong>
    <span class="badge ${bad ? 'bad' : 'warning'}">${bad ? 'Left out' : 'Read by a guess'}</span>
    <p class="muted small">${file}: ${text}</p>
  </li>`;
}

export function renderRemarks({ remarks }: ImportReport): TemplateResult {
  return html`<ul class="plain remarks" aria-label="Bad records">
    ${remarks.toSorted((one, other) => +other.bad - +one.bad).map(renderRemark)}
    <li class="muted" ?hidden=${remarks.length < MAX_IMPORT_REMARKS}>
      These are the first ${MAX_IMPORT_REMARKS}. The command <code>read</code> lists them all.
    </li>
  </ul>`;
}
