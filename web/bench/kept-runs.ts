// The latest runs, each stored by itself as its export, so that no tab writes over another's.
import { parseReport, type Report } from '../../bench/report.js';
import { messageOf } from '../../src/base/errors.js';
import { MAX_KEPT_BENCH_RUNS } from '../../src/base/limits.js';
import { localNames, readLocal, removeLocal, writeLocal } from '../ui/local-store.js';

const NAME = 'bench.run.';

/** The newest first. One that cannot be read stays stored, and is named among the problems. */
export function keptRuns(): { runs: Report[]; problems: string[] } {
  const runs: Report[] = [];
  const problems: string[] = [];
  for (const name of localNames(NAME).reverse()) {
    try {
      runs.push(parseReport(readLocal(name) ?? ''));
    } catch (error) {
      problems.push(`The run of ${name.slice(NAME.length)} cannot be shown: ${messageOf(error)}.`);
    }
  }
  return { runs, problems };
}

/** Says whether the browser stored it. */
export function keepRun(report: Report): boolean {
  if (!writeLocal(NAME + report.date, JSON.stringify(report))) return false;
  localNames(NAME).slice(0, -MAX_KEPT_BENCH_RUNS).forEach(removeLocal);
  return true;
}
