// A long job: its items are dealt to shards, and handed to workers.
import type { FailedItem, ItemResult, JobStamp } from './result-schema.js';

export interface Shard {
  /** From 1 to `count`. */
  readonly number: number;
  readonly count: number;
}

/** The totals of a job, which are the same whether it ran at once, resumed, or in shards. */
export interface Totals<Entry extends ItemResult = ItemResult, Figures extends object = object> {
  add(result: Entry): void;
  toJSON(): Figures;
  /** Whether the rest of the job is needless. */
  isSettled?(): boolean;
}

export type DoneItem = ItemResult & { readonly ok: true };

/** Does one item at a time, on engines of its own. */
export interface JobWorker<Item, Entry> {
  run(item: Item): Promise<Entry>;
  /** Ends the work at once. Whatever `run` then gives is dropped. */
  close(): void;
}

export interface LongJob<Item extends { index: number }, Entry extends DoneItem> {
  readonly stamp: JobStamp;
  /** With the indices from 1 to `stamp.total`, in order. */
  readonly items: AsyncIterable<Item> | Iterable<Item>;
  /** How many consecutive items belong in the same shard. Default 1. */
  readonly groupSize?: number;
  /** The one index to do, if not all. */
  readonly only?: number;
  readonly totals: Totals<Entry | FailedItem>;
  createWorker(): JobWorker<Item, Entry | FailedItem>;
}

/** Groups are dealt out in turn, so that shards get alike work even from a sorted input. */
export function indicesOf(
  { stamp, groupSize = 1, only }: { stamp: JobStamp; groupSize?: number; only?: number },
  shard: Shard | undefined,
): number[] {
  const all = only ? [only] : Array.from({ length: stamp.total }, (_, offset) => offset + 1);
  if (!shard) return all;
  return all.filter(
    (index) => Math.floor((index - 1) / groupSize) % shard.count === shard.number - 1,
  );
}

/** The part of a job that one run does. */
export interface Shift {
  readonly wanted: ReadonlySet<number>;
  readonly workerCount: number;
  readonly signal: AbortSignal;
}

/** Ends when the items do, at the first error, or at `signal`, which drops the items in hand. */
export async function work<Item extends { index: number }, Entry extends DoneItem>(
  job: LongJob<Item, Entry>,
  { wanted, workerCount, signal }: Shift,
  take: (result: Entry | FailedItem) => Promise<void>,
): Promise<void> {
  async function* pending(): AsyncGenerator<Item> {
    let left = wanted.size;
    for await (const item of job.items) {
      if (job.totals.isSettled?.()) return;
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

  async function drive(worker: JobWorker<Item, Entry | FailedItem>): Promise<void> {
    for await (const item of queue) {
      if (ended) break;
      const result = await worker.run(item);
      if (ended) break;
      await take(result);
    }
    worker.close();
  }

  const interrupted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(workers.map(drive)), interrupted]);
  } finally {
    ended = true;
    for (const worker of workers) worker.close();
  }
}
