// The options that all long jobs share.
import { InvalidArgumentError, type Command } from 'commander';
import { resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { MAX_JOBS, MAX_SHARDS } from '../../base/limits.js';
import { integer } from '../options.js';
import { print, printJson, warn } from '../output.js';
import { holdsData } from '../../base/node/files.js';
import type { Shard, Totals } from '../../runs/job.js';
import type { JobFiles } from '../../runs/node/ledger.js';
import type { JobStamp } from '../../runs/result-schema.js';
import { describeTotals } from './totals-text.js';

export interface OutputFlags {
  readonly json?: boolean;
  readonly totals?: boolean;
  readonly output?: string;
  readonly save?: string;
}

export interface JobFlags extends OutputFlags {
  readonly jobs: number;
  readonly resume?: boolean;
  readonly shard?: Shard;
}

export function parseShard(text: string): Shard {
  const [number, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (number >= 1 && number <= count && count <= MAX_SHARDS) return { number, count };
  throw new InvalidArgumentError(`It must be I/N, with I from 1 to N and N at most ${MAX_SHARDS}.`);
}

export function addJobOptions(command: Command): Command {
  return command
    .optionsGroup('The job:')
    .option('--jobs <count>', 'how many to work on at once', integer(1, MAX_JOBS), 1)
    .option('--output <file>', 'write each result to this file as it comes, as JSON Lines')
    .option('--resume', 'go on with the job whose results are in --output')
    .option('--shard <i/n>', 'do only part I of N; "plybench merge" joins the parts', parseShard)
    .option('--json', 'print each result as a line of JSON')
    .option('--totals', 'print only the totals, as JSON');
}

function printers({ json, totals, save }: OutputFlags): string[] {
  return [json && '--json', totals && '--totals', save === '-' && '"--save -"'].filter(
    (option) => typeof option === 'string',
  );
}

export function isForPeople(flags: OutputFlags): boolean {
  return printers(flags).length === 0;
}

export function filesOf({ output, save }: OutputFlags): JobFiles {
  return { output, save: save === '-' ? print : save };
}

/**
 * Where standard output holds results for a program, the totals in words go to standard error.
 * In either form they say whether results are `missing`, so that a part never passes for the whole.
 */
export function reportTotals(
  totals: Totals,
  job: JobStamp,
  missing: number,
  flags: OutputFlags,
): void {
  if (flags.totals) return printJson({ ...totals.toJSON(), complete: missing === 0, missing, job });
  const say = isForPeople(flags) ? print : warn;
  if (missing > 0) say(`Unfinished: these totals lack ${missing} of ${job.total} results.`);
  say(describeTotals(job.kind, totals));
}

/** Refuses, before any work is done, outputs that would mix or that would destroy something. */
export function checkOutputs(flags: OutputFlags & { resume?: boolean }, advice: string): void {
  const { output, save, resume } = flags;
  if (resume && output === undefined) {
    throw new InputError('--resume needs --output, the file with the results so far');
  }
  if (output === '-') throw new InputError('--output takes a file: --json prints the same lines');
  if (output && /\.(pdn|sgf)$/i.test(output)) {
    throw new InputError('--output writes JSON Lines: for game records, use --save');
  }
  const [printer, rival] = printers(flags);
  if (rival) throw new InputError(`${printer} and ${rival} cannot both print`);
  if (output && save && resolve(output) === resolve(save)) {
    throw new InputError('--output and --save must be different files');
  }
  const taken = [output, save].find((path) => path && path !== '-' && holdsData(path));
  if (taken && !resume) throw new InputError(`${taken} already exists: ${advice}`);
}
