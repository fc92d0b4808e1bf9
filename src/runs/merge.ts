// Joins the results of a job's shards into those of the whole job.
import { InputError } from '../base/errors.js';
import type { Totals } from './job.js';
import { Standing } from './match/standing.js';
import type { JobKind, JobStamp, StampedResult } from './result-schema.js';
import { namesEngine, requireSameJob } from './stamp.js';
import { BatchTotals, OpeningTotals, ReviewTotals } from './totals.js';

const TOTALS: Readonly<Record<JobKind, new () => Totals>> = {
  match: Standing,
  review: ReviewTotals,
  analyse: BatchTotals,
  solve: BatchTotals,
  openings: OpeningTotals,
};

export interface MergedJob {
  readonly stamp: JobStamp;
  readonly totals: Totals;
  /** In the order of their indices. */
  readonly results: readonly StampedResult[];
  /** How many results were left out, since they came twice. */
  readonly repeats: number;
  /** How many results do not name their engine. */
  readonly onTrust: number;
}

export class Merger {
  private readonly results = new Map<number, StampedResult>();
  private job: { stamp: JobStamp; readonly totals: Totals } | undefined;
  private repeats = 0;

  /** `totals` may stand in for the usual totals of some kinds of job. */
  constructor(private readonly totals: Partial<typeof TOTALS> = {}) {}

  /** Refuses a result of another job than the first. */
  add(result: StampedResult): void {
    const Totals = this.totals[result.job.kind] ?? TOTALS[result.job.kind];
    const job = (this.job ??= { stamp: result.job, totals: new Totals() });
    requireSameJob(result.job, job.stamp);
    // A match may have been lengthened since some of its games were played.
    const total = Math.max(result.job.total, job.stamp.total);
    // The first result that names its engine holds all later ones to it.
    job.stamp = { ...(namesEngine(job.stamp) ? job.stamp : result.job), total };
    if (this.results.has(result.index)) return void this.repeats++;
    this.results.set(result.index, result);
    job.totals.add(result);
  }

  finish(): MergedJob {
    if (!this.job) throw new InputError('there is no result to merge');
    const { stamp, totals } = this.job;
    const results = [...this.results.values()]
      .sort((a, b) => a.index - b.index)
      .map((result) => ({ ...result, job: { ...result.job, total: stamp.total } }));
    const onTrust = results.filter(({ job }) => !namesEngine(job)).length;
    return { stamp, totals, results, repeats: this.repeats, onTrust };
  }
}

/** The first `most` indices that have no result. */
export function missingIndices({ stamp, results }: MergedJob, most: number): number[] {
  const present = new Set(results.map(({ index }) => index));
  const missing = [];
  for (let index = 1; index <= stamp.total && missing.length < most; index++) {
    if (!present.has(index)) missing.push(index);
  }
  return missing;
}
