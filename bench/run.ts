// One run of the benchmark, for the command line and the page alike.
import { measure } from './measure.js';
import { measureOverheads } from './overheads.js';
import {
  REPORT_FORMAT,
  REPORT_VERSION,
  type CurvePoint,
  type Machine,
  type Report,
} from './report.js';
import { scalingSeries } from './scaling.js';
import type { Workload } from './workloads.js';

export const DEFAULT_ROUNDS = 11;
/** Fewer give no interval worth the name. */
export const LEAST_ROUNDS = 3;

export interface Plan {
  readonly machine: Machine;
  readonly workloads: readonly Workload[];
  readonly rounds: number;
  readonly overheads: boolean;
  readonly scaling: boolean;
}

export interface Progress {
  readonly label: string;
  /** Of the whole run, from 0 to 1. */
  readonly share: number;
  readonly report: Report;
}

export interface RunOptions {
  /** Stops the run, which then gives what it had finished. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface Step {
  readonly label: string;
  run(report: Report, onProgress: (share: number) => void): Promise<Report>;
}

function stepsOf(plan: Plan, signal?: AbortSignal): Step[] {
  const { machine, rounds } = plan;
  const steps = plan.workloads.map<Step>((workload) => ({
    label: workload.name,
    async run(report, onProgress) {
      const result = await measure(workload, { rounds, signal, onProgress });
      return { ...report, workloads: [...report.workloads, result] };
    },
  }));
  if (plan.overheads) {
    steps.push({
      label: 'start-up',
      run: async (report) => ({ ...report, overheads: await measureOverheads(signal) }),
    });
  }
  const allSeries = plan.scaling ? scalingSeries(machine.sharedMemory ? machine.cores : 1) : [];
  for (const { steps: xs, measure: measurePoint, ...curve } of allSeries) {
    steps.push({
      label: curve.title,
      async run(report, onProgress) {
        const points: CurvePoint[] = [];
        for (const x of xs) onProgress(points.push(await measurePoint(x, signal)) / xs.length);
        return { ...report, scaling: [...(report.scaling ?? []), { ...curve, points }] };
      },
    });
  }
  return steps;
}

export async function runBenchmark(
  plan: Plan,
  { signal, onProgress }: RunOptions = {},
): Promise<Report> {
  let report: Report = {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    date: new Date().toISOString(),
    machine: plan.machine,
    workloads: [],
  };
  const steps = stepsOf(plan, signal);
  try {
    for (const [index, { label, run }] of steps.entries()) {
      const tell = (share: number): void =>
        onProgress?.({ label, share: (index + share) / steps.length, report });
      tell(0);
      report = await run(report, tell);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return report;
}
