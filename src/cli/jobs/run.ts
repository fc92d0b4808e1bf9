// Runs a long job, and records and prints each result the moment that it comes.
import { indicesOf, work, type DoneItem, type LongJob } from '../../runs/job.js';
import { Ledger } from '../../runs/node/ledger.js';
import { EXIT } from '../failure.js';
import { interruptSignal } from '../interrupt.js';
import { print, warn, write } from '../output.js';
import { aboutRecord } from '../source.js';
import { checkOutputs, filesOf, isForPeople, reportTotals, type JobFlags } from './options.js';
import { startProgress } from './progress.js';
import { warnOfTrust } from './stamp.js';
import { briefOf } from './totals-text.js';

/** `describe` puts one result in words. */
export async function runJob<Item extends { index: number }, Entry extends DoneItem>(
  job: LongJob<Item, Entry>,
  flags: JobFlags,
  describe: (result: Entry) => string,
): Promise<void> {
  checkOutputs(flags, 'add --resume to go on with it, or choose another name');
  const { stamp, totals } = job;
  const indices = indicesOf(job, flags.shard);
  const ledger = new Ledger(stamp, totals, indices);
  await ledger.open(filesOf(flags));
  warnOfTrust(ledger.onTrust);
  if (ledger.doneHere > 0) warn(`Resuming: ${ledger.doneHere} of ${indices.length} are done.`);

  const progress = startProgress(indices.length, ledger.doneHere);
  const shift = { wanted: ledger.missing, workerCount: flags.jobs, signal: interruptSignal() };
  try {
    await work(job, shift, async (result) => {
      progress.clear();
      const line = ledger.enter(result);
      const printed = flags.json ? write(line) : null;
      for (const text of result.warnings ?? []) warn(`record ${result.index}: warning: ${text}`);
      if (!result.ok) warn(aboutRecord({ name: result.file }, result, result.error));
      else if (isForPeople(flags)) print(describe(result));
      progress.advance(() => briefOf(stamp.kind, totals));
      await printed;
    });
  } finally {
    progress.stop();
    ledger.close();
  }

  if (isForPeople(flags)) print('');
  const missing = job.only ? ledger.missing.size : stamp.total - ledger.doneInAll;
  reportTotals(totals, stamp, totals.isSettled?.() ? 0 : missing, flags);
  if (process.exitCode === EXIT.interrupted) {
    const advice = flags.output ? ' Add --resume to go on.' : '';
    warn(`Stopped with ${ledger.doneHere} of ${indices.length} done.${advice}`);
  } else if (ledger.anyFailed) process.exitCode = EXIT.someFailed;
}
