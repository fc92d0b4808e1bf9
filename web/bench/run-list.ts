// The runs that the page has in hand: those of this browser, and the exports that were opened.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Report } from '../../bench/report.js';

export interface Run {
  readonly report: Report;
  /** The name of the export that it came from. */
  readonly file?: string;
}

export function dateOf({ date }: Report): string {
  return new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}

function isSame(one: Run, other: Run | null): boolean {
  return one.file === other?.file && one.report.date === other?.report.date;
}

/** The oldest first, which gives each its number. Of two versions of a run, the first counts. */
export function inOrder(runs: readonly Run[]): Run[] {
  return runs
    .filter((run, index) => runs.findIndex((other) => isSame(run, other)) === index)
    .sort((one, other) => Date.parse(one.report.date) - Date.parse(other.report.date));
}

export function describeRun({ report, file }: Run): string {
  const parts = [dateOf(report), report.machine.runtime, file, report.partial && 'partial'];
  return parts.filter(Boolean).join(', ');
}

/** The options of a list to choose from, the newest first. A value is a place in `runs`. */
export function runOptions(runs: readonly Run[], chosen: Run | null): TemplateResult[] {
  const options = runs.map(
    (run, index) =>
      html`<option value=${index} .selected=${live(isSame(run, chosen))}>
        ${index + 1}. ${describeRun(run)}
      </option>`,
  );
  return options.reverse();
}
