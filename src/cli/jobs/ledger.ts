import type { GrowingFile } from './growing-file.js';
import type { OutputFlags } from './options.js';
import {
  formatResult,
  requireSameJob,
  type JobStamp,
  type Result,
  type Summary,
} from './result.js';
import { resumeResults } from './results-file.js';
import { SavedRecords } from './saved-records.js';

/** What has been done, by this run or an earlier one, and the files that hold it. */
export class Ledger<Entry extends Result> {
  readonly missing: Set<number>;
  private readonly done = new Set<number>();
  private results: GrowingFile | null = null;
  private records: SavedRecords | null = null;
  anyFailed = false;

  constructor(
    private readonly stamp: JobStamp,
    private readonly summary: Summary<Entry>,
    private readonly indices: readonly number[],
  ) {
    this.missing = new Set(indices);
  }

  /** Nothing is written until all that the files hold is known to belong to this job. */
  async open({ output, save }: OutputFlags): Promise<void> {
    const toSave: Pick<Result, 'index' | 'record'>[] = [];
    const earlier = output
      ? await resumeResults(output, (result) => {
          requireSameJob(result.job, this.stamp);
          if (this.done.has(result.index)) return;
          this.count(result as Result as Entry);
          if (save) toSave.push({ index: result.index, record: result.record });
        })
      : null;
    if (save) {
      const indices = [...this.done, ...this.missing].sort((a, b) => a - b);
      this.records = new SavedRecords(save, indices);
      for (const result of toSave) this.records.add(result);
      if (this.summary.isSettled?.()) this.records.flush();
      this.records.requireChecked();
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

  close(): void {
    const canResume = this.results !== null && !this.summary.isSettled?.();
    if (!canResume) this.records?.flush();
    this.results?.close();
  }

  private count(result: Entry): void {
    this.summary.add(result);
    this.done.add(result.index);
    this.missing.delete(result.index);
    this.anyFailed ||= !result.ok;
  }
}
