import type { GrowingFile } from '../../base/node/files.js';
import type { Totals } from '../job.js';
import type { ItemResult, JobStamp } from '../result-schema.js';
import { namesEngine, requireSameJob } from '../stamp.js';
import { formatResult, resumeResults } from './results-file.js';
import { SavedRecords, type RecordTarget, type Saveable } from './saved-records.js';

export interface JobFiles {
  /** The path of the results. */
  readonly output?: string;
  readonly save?: RecordTarget;
}

/** What has been done, by this run or an earlier one, and the files that hold it. */
export class Ledger<Entry extends ItemResult> {
  readonly missing: Set<number>;
  private readonly done = new Set<number>();
  private results: GrowingFile | null = null;
  private records: SavedRecords | null = null;
  anyFailed = false;
  /** How many of the earlier results do not name their engine. */
  onTrust = 0;

  constructor(
    private readonly stamp: JobStamp,
    private readonly totals: Totals<Entry>,
    private readonly indices: readonly number[],
  ) {
    this.missing = new Set(indices);
  }

  /** Nothing is written until all that the files hold is known to belong to this job. */
  async open({ output, save }: JobFiles): Promise<void> {
    const toSave: Saveable[] = [];
    const earlier = output
      ? await resumeResults(output, (result) => {
          requireSameJob(result.job, this.stamp);
          if (this.done.has(result.index)) return;
          if (!namesEngine(result.job)) this.onTrust++;
          this.count(result as ItemResult as Entry);
          if (save) toSave.push({ index: result.index, record: result.record });
        })
      : null;
    if (save) {
      const indices = [...this.done, ...this.missing].sort((a, b) => a - b);
      this.records = new SavedRecords(save, indices, toSave);
    }
    this.results = earlier?.open() ?? null;
  }

  /** Returns the line that stands for the result. */
  enter(result: Entry): string {
    const line = formatResult({ ...result, job: this.stamp });
    this.results?.append(line);
    this.count(result);
    this.records?.add(result);
    return line;
  }

  get doneHere(): number {
    return this.indices.length - this.missing.size;
  }

  /** How many of the indices from 1 to `total` are done, in whichever shard. */
  get doneInAll(): number {
    return [...this.done].filter((index) => index <= this.stamp.total).length;
  }

  close(): void {
    this.results?.close();
    this.records?.close();
  }

  private count(result: Entry): void {
    this.totals.add(result);
    this.done.add(result.index);
    this.missing.delete(result.index);
    this.anyFailed ||= !result.ok;
  }
}
