// `merge`: joins the results of a job's shards into those of the whole job.
import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import { GrowingFile } from '../../base/node/files.js';
import { Merger, missingIndices, type MergedJob } from '../../runs/merge.js';
import { formatResult, readResults } from '../../runs/node/results-file.js';
import { SavedRecords } from '../../runs/node/saved-records.js';
import { EXIT } from '../failure.js';
import { addExample } from '../options.js';
import { warn, write } from '../output.js';
import { checkOutputs, filesOf, reportTotals, type OutputFlags } from './options.js';
import { ReportingTotals } from './review-report.js';
import { warnOfTrust } from './stamp.js';

const MISSING_SHOWN = 10;

async function readShards(paths: readonly string[]): Promise<MergedJob> {
  const merger = new Merger({ review: ReportingTotals });
  for (const path of paths) {
    const isTorn = await readResults(path, (result) => merger.add(result));
    if (isTorn) warn(`${path}: warning: its last line is cut short, and is left out`);
  }
  const merged = merger.finish();
  if (merged.repeats > 0) warn(`warning: ${merged.repeats} repeated results are left out`);
  warnOfTrust(merged.onTrust);
  return merged;
}

function reportMissing(merged: MergedJob): void {
  const { total } = merged.stamp;
  const shown = missingIndices(merged, MISSING_SHOWN);
  const count = total - merged.results.length;
  const list = shown.join(', ') + (count > shown.length ? ', …' : '');
  warn(`plybench: ${count} of ${total} results are missing: ${list}`);
}

async function merge(paths: string[], flags: OutputFlags): Promise<void> {
  checkOutputs(flags, 'choose another name');
  const merged = await readShards(paths);
  const { stamp, totals, results } = merged;
  if (flags.save && stamp.kind !== 'match' && stamp.kind !== 'review') {
    throw new InputError('--save is for the games of a match or a review');
  }

  const { output, save } = filesOf(flags);
  const file = output ? new GrowingFile(output) : null;
  for (const result of results) {
    const line = formatResult(result);
    file?.append(line);
    if (flags.json) await write(line);
  }
  const indices = results.map(({ index }) => index);
  if (save) new SavedRecords(save, indices, results).close();

  const missing = stamp.total - results.length;
  reportTotals(totals, stamp, missing, flags);
  if (missing > 0) reportMissing(merged);
  if (missing > 0 || results.some(({ ok }) => !ok)) process.exitCode = EXIT.someFailed;
}

export function register(command: Command): void {
  command
    .argument('<files...>', 'the results of match, review, batch or openings; - for standard input')
    .option('--output <file>', 'write the results, in order, to this file')
    .option('--save <file>', 'write the games as records; - prints them')
    .option('--json', 'print the results, in order, as JSON Lines')
    .option('--totals', 'print only the totals, as JSON');
  addExample(command, 'plybench merge part-*.jsonl --output match.jsonl --save match.pdn');
  command.action(merge);
}
