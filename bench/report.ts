// What a run of the benchmark gives. People keep these as files, so the format has a version.
import { InputError } from '../src/base/errors.js';
import type { Ratio } from './statistics.js';

export const REPORT_FORMAT = 'plybench-bench';
export const REPORT_VERSION = 1;

export interface Machine {
  /** Node or the browser, with its version. */
  readonly runtime: string;
  readonly system: string;
  /** `null` in a browser, which does not tell. */
  readonly processor: string | null;
  readonly cores: number;
  readonly sharedMemory: boolean;
}

export interface Timing {
  readonly medianMs: number;
  /** The median absolute deviation. */
  readonly spreadMs: number;
  readonly checksum: number;
  readonly perSecond: number;
  /** The core's memory, or the script's heap and arrays where the runtime tells. */
  readonly memoryBytes: number | null;
}

export interface WorkloadResult {
  readonly name: string;
  readonly version: number;
  readonly description: string;
  readonly unit: string;
  readonly rounds: number;
  readonly engines: Readonly<Record<string, Timing>>;
  /** Whether every run of every engine gave the same checksum. If not, there is no ratio. */
  readonly valid: boolean;
  /** WASM against TypeScript. */
  readonly ratio: Ratio | null;
  /** Rings: the plain loop in WASM against TypeScript. */
  readonly runtimeGain?: Ratio | null;
  /** Rings: the bit-parallel fill against the plain loop, both in WASM. */
  readonly algorithmGain?: Ratio | null;
}

export interface StartUp {
  readonly game: string;
  readonly engine: string;
  /** Until a new worker answers. */
  readonly workerMs: number;
  readonly compileMs: number;
  readonly instantiateMs: number;
  /** From then until its first result, with loading, compiling and instantiating. */
  readonly firstCallMs: number;
}

export interface Overheads {
  readonly startUp: readonly StartUp[];
  readonly roundTripMs: number;
}

export interface CurvePoint {
  readonly x: number;
  readonly valid: boolean;
  readonly perSecond: Readonly<Record<string, number>>;
}

export interface Curve {
  readonly name: string;
  readonly title: string;
  readonly axis: string;
  readonly unit: string;
  readonly points: readonly CurvePoint[];
}

export interface Report {
  readonly format: typeof REPORT_FORMAT;
  readonly version: number;
  readonly date: string;
  readonly machine: Machine;
  readonly workloads: readonly WorkloadResult[];
  readonly overheads?: Overheads;
  readonly scaling?: readonly Curve[];
}

function isWorkloadResult(value: Partial<WorkloadResult> | null): boolean {
  return (
    typeof value?.name === 'string' &&
    ['wasm', 'ts'].every((engine) => typeof value.engines?.[engine]?.medianMs === 'number') &&
    (value.ratio === null || typeof value.ratio?.value === 'number')
  );
}

/** Reads an earlier JSON export. */
export function parseReport(text: string): Report {
  let report: Partial<Report> | null;
  try {
    report = JSON.parse(text.trim());
  } catch {
    throw new InputError('that is not a benchmark export: it is not JSON');
  }
  if (report?.format !== REPORT_FORMAT) throw new InputError('that is not a benchmark export');
  if (report.version !== REPORT_VERSION) {
    throw new InputError(
      `that export has format version ${report.version}: it needs a newer plybench`,
    );
  }
  const { workloads, machine, date } = report;
  const whole = Array.isArray(workloads) && workloads.every(isWorkloadResult);
  if (!whole || typeof machine?.runtime !== 'string' || typeof date !== 'string') {
    throw new InputError('that benchmark export is damaged');
  }
  return report as Report;
}
