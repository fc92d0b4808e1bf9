// A workload's speed from run to run.
import { differenceOf } from './compare.js';
import type { Curve, Report, WorkloadResult } from './report.js';

export interface History {
  /** A point for each run that did the very work of the result, at its place in `runs`, from 1. */
  readonly curve: Curve;
  /** The places of the runs whose workload of this name did other work, or was void. */
  readonly leftOut: readonly number[];
}

/** `null` unless two runs can be compared. */
export function historyOf(result: WorkloadResult, runs: readonly Report[]): History | null {
  const points: Curve['points'] = [];
  const leftOut: number[] = [];
  for (const [index, { workloads }] of runs.entries()) {
    const other = workloads.find(({ name }) => name === result.name);
    if (!other) continue;
    const speeds = Object.entries(other.engines).flatMap(([engine, { perSecond }]) =>
      perSecond === null ? [] : [[engine, perSecond]],
    );
    if (differenceOf(result, other)) leftOut.push(index + 1);
    else points.push({ x: index + 1, valid: true, perSecond: Object.fromEntries(speeds) });
  }
  const { name, unit } = result;
  const curve = { name, title: `${name}, run by run`, axis: 'run', unit, points };
  return points.length > 1 ? { curve, leftOut } : null;
}
