// Runs a long job: hands its items to workers, and records each result the moment that it comes.
import { EXIT } from '../failure.js';
import { interruptSignal } from '../interrupt.js';
import { print, warn, write } from '../output.js';
import { aboutRecord } from '../source.js';
import { Ledger } from './ledger.js';
import { checkOutputs, isForPeople, reportTotals, type JobFlags, type Shard } from './options.js';
import { startProgress } from './progress.js';
import type { Failure, JobStamp, Result, Summary } from './result.js';

type Success = Result & { readonly ok: true };

/** Does one item at a time, on engines of its own. */
export interface JobWorker<Item, Entry> {
  run(item: Item): Promise<Entry>;
  /** Ends the work at once. Whatever `run` then gives is dropped. */
  close(): void;
}

export interface LongJob<Item extends { index: number }, Entry extends Success> {
  readonly stamp: JobStamp;
  /** With the indices from 1 to `stamp.total`, in order. */
  readonly items: AsyncIterable<Item> | Iterable<Item>;
  /** How many consecutive items belong in the same shard. Default 1. */
  readonly groupSize?: number;
  /** The one index to do, if not all. */
  readonly only?: number;
  readonly summary: Summary<Entry | Failure>;
  createWorker(): JobWorker<Item, Entry | Failure>;
  /** One result, for people. */
  describe(result: Entry): string;
}

/** Groups are dealt out in turn, so that shards get alike work even from a sorted input. */
function indicesOf(
  { stamp, groupSize = 1, only }: { stamp: JobStamp; groupSize?: number; only?: number },
  shard: Shard | undefined,
): number[] {
  const all = only ? [only] : Array.from({ length: stamp.total }, (_, offset) => offset + 1);
  if (!shard) return all;
  return all.filter(
    (index) => Math.floor((index - 1) / groupSize) % shard.count === shard.number - 1,
  );
}

/** Ends when the items do, at the first error, or at Ctrl-C, which drops the items in hand. */
async function work<Item extends { index: number }, Entry extends Success>(
  job: LongJob<Item, Entry>,
  wanted: ReadonlySet<number>,
  workerCount: number,
  take: (result: Entry | Failure) => Promise<void>,
): Promise<void> {
  async function* pending(): AsyncGenerator<Item> {
    let left = wanted.size;
    for await (const item of job.items) {
      if (job.summary.isSettled?.()) return;
      if (!wanted.has(item.index)) continue;
      yield item;
      if (--left === 0) return;
    }
  }
  const queue = pending();
  const workers = Array.from({ length: Math.min(workerCount, wanted.size) }, () =>
    job.createWorker(),
  );
  let ended = false;

  async function drive(worker: JobWorker<Item, Entry | Failure>): Promise<void> {
    for await (const item of queue) {
      if (ended) break;
      const result = await worker.run(item);
      if (ended) break;
      await take(result);
    }
    worker.close();
  }

  const signal = interruptSignal();
  const interrupted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(workers.map(drive)), interrupted]);
  } finally {
    ended = true;
    for (const worker of workers) worker.close();
  }
}

export async function runJob<Item extends { index: number }, Entry extends Success>(
  job: LongJob<Item, Entry>,
  flags: JobFlags,
): Promise<void> {
  checkOutputs(flags, 'add --resume to go on with it, or choose another name');
  const { stamp, summary } = job;
  const indices = indicesOf(job, flags.shard);
  const ledger = new Ledger(stamp, summary, indices);
  await ledger.open(flags);
  if (ledger.doneHere > 0) warn(`Resuming: ${ledger.doneHere} of ${indices.length} are done.`);

  const progress = startProgress(indices.length, ledger.doneHere);
  try {
    await work(job, ledger.missing, flags.jobs, async (result) => {
      progress.clear();
      const line = ledger.enter(result);
      const printed = flags.json ? write(line) : null;
      for (const text of result.warnings ?? []) warn(`record ${result.index}: warning: ${text}`);
      if (!result.ok) warn(aboutRecord({ name: result.file }, result, result.error));
      else if (isForPeople(flags)) print(job.describe(result));
      progress.advance(summary.brief());
      await printed;
    });
  } finally {
    progress.stop();
    ledger.close();
  }

  if (isForPeople(flags)) print('');
  reportTotals(summary, stamp, flags);
  if (process.exitCode === EXIT.interrupted) {
    const advice = flags.output ? ' Add --resume to go on.' : '';
    warn(`Stopped with ${ledger.doneHere} of ${indices.length} done.${advice}`);
  } else if (ledger.anyFailed) process.exitCode = EXIT.someFailed;
}
