// `merge`: joins the results of a job's shards into those of the whole job.
import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import { EXIT } from '../failure.js';
import { Standing } from '../match/standing.js';
import { addExample } from '../options.js';
import { warn, write } from '../output.js';
import { GrowingFile } from './growing-file.js';
import { checkOutputs, reportTotals, type OutputFlags } from './options.js';
import { formatResult, requireSameJob } from './result.js';
import type { JobKind, JobStamp, Result, StampedResult, Summary } from './result.js';
import { readResults } from './results-file.js';
import { SavedRecords } from './saved-records.js';
import { BatchTotals, ReviewTotals } from './summaries.js';

const SUMMARIES: Readonly<Record<JobKind, new () => Summary<Result>>> = {
  match: Standing,
  review: ReviewTotals,
  analyse: BatchTotals,
  solve: BatchTotals,
};

const MISSING_SHOWN = 10;

interface Merged {
  readonly stamp: JobStamp;
  readonly summary: Summary;
  readonly results: Map<number, StampedResult>;
}

async function readShards(paths: readonly string[]): Promise<Merged> {
  const results = new Map<number, StampedResult>();
  let stamp: JobStamp | undefined;
  let summary: Summary | undefined;
  let repeats = 0;
  for (const path of paths) {
    const isTorn = await readResults(path, (result) => {
      requireSameJob(result.job, (stamp ??= result.job));
      // A match may have been lengthened since some of its games were played.
      if (result.job.total > stamp.total) stamp = result.job;
      if (results.has(result.index)) return void repeats++;
      results.set(result.index, result);
      (summary ??= new SUMMARIES[stamp.kind]()).add(result);
    });
    if (isTorn) warn(`${path}: warning: its last line is cut short, and is left out`);
  }
  if (!stamp || !summary) throw new InputError('there is no result to merge');
  if (repeats > 0) warn(`warning: ${repeats} repeated results are left out`);
  return { stamp, summary, results };
}

function reportMissing({ stamp: { total }, results }: Merged): void {
  const shown = [];
  for (let index = 1; index <= total && shown.length < MISSING_SHOWN; index++) {
    if (!results.has(index)) shown.push(index);
  }
  const count = total - results.size;
  const list = shown.join(', ') + (count > shown.length ? ', …' : '');
  warn(`plybench: ${count} of ${total} results are missing: ${list}`);
}

async function merge(paths: string[], flags: OutputFlags): Promise<void> {
  checkOutputs(flags, 'choose another name');
  const merged = await readShards(paths);
  const { stamp, summary } = merged;
  const results = [...merged.results.values()].sort((a, b) => a.index - b.index);
  if (flags.save && (stamp.kind === 'analyse' || stamp.kind === 'solve')) {
    throw new InputError('--save is for the games of a match or a review');
  }

  const file = flags.output ? new GrowingFile(flags.output) : null;
  const indices = results.map(({ index }) => index);
  const records = flags.save ? new SavedRecords(flags.save, indices) : null;
  for (const result of results) {
    const line = formatResult({ ...result, job: stamp });
    file?.append(line);
    records?.add(result);
    if (flags.json) await write(line);
  }

  const missing = stamp.total - results.length;
  reportTotals(summary, stamp, flags);
  if (missing > 0) reportMissing(merged);
  if (missing > 0 || results.some(({ ok }) => !ok)) process.exitCode = EXIT.someFailed;
}

export function register(command: Command): void {
  command
    .argument('<files...>', 'the results of match, review or batch; - for standard input')
    .option('--output <file>', 'write the results, in order, to this file')
    .option('--save <file>', 'write the games as records; - prints them')
    .option('--json', 'print the results, in order, as JSON Lines')
    .option('--totals', 'print only the totals, as JSON');
  addExample(command, 'plybench merge part-*.jsonl --output match.jsonl --save match.pdn');
  command.action(merge);
}
