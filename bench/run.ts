// One run of the benchmark, for the command line and the page alike.
import { InputError } from '../src/base/errors.js';
import { describeMachine } from './format.js';
import { measure } from './measure.js';
import { measureOverheads } from './overheads.js';
import type { Plan } from './plan.js';
import { REPORT_FORMAT, REPORT_VERSION, type CurvePoint, type Report } from './report.js';
import { scalingSeries } from './scaling.js';

export interface Progress {
  readonly label: string;
  /** Of the whole run, from 0 to 1. */
  readonly share: number;
  readonly report: Report;
}

export interface RunOptions {
  /** A partial report of the same plan, whose remaining steps are all that is measured. */
  readonly from?: Report;
  /** Stops the run, which then gives what it had finished, marked as partial. */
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
        for (const [index, x] of xs.entries()) {
          const point = await measurePoint(x, signal);
          if (point) points.push(point);
          onProgress((index + 1) / xs.length);
        }
        return { ...report, scaling: [...(report.scaling ?? []), { ...curve, points }] };
      },
    });
  }
  return steps;
}

function reportToFill({ machine }: Plan, from?: Report): Report {
  if (!from) {
    const date = new Date().toISOString();
    return { format: REPORT_FORMAT, version: REPORT_VERSION, date, machine, workloads: [] };
  }
  if (describeMachine(from.machine) === describeMachine(machine)) return from;
  throw new InputError(`that run can go on only where it began: ${describeMachine(from.machine)}`);
}

/** Every report on the way says what it lacks, so none can be taken for a finished one. */
export async function runBenchmark(
  plan: Plan,
  { from, signal, onProgress }: RunOptions = {},
): Promise<Report> {
  const { only, position, rounds, scaling } = plan;
  const settings = { only, position, rounds, scaling };
  const steps = stepsOf(plan, signal).filter(
    ({ label }) => !from || from.partial?.remaining.includes(label),
  );
  let report = reportToFill(plan, from);
  try {
    for (const [index, { label, run }] of steps.entries()) {
      const remaining = steps.slice(index).map((step) => step.label);
      report = { ...report, partial: { remaining, settings } };
      const tell = (share: number): void =>
        onProgress?.({ label, share: (index + share) / steps.length, report });
      tell(0);
      report = await run(report, tell);
    }
    return { ...report, partial: undefined };
  } catch (error) {
    if (!signal?.aborted) throw error;
    return report;
  }
}
