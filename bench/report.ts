// What a run of the benchmark gives. People keep these as files, so the format has a version.
import * as v from 'valibot';
import { InputError } from '../src/base/errors.js';
import { mustBe, parse } from '../src/base/schema.js';

export const REPORT_FORMAT = 'plybench-bench';
export const REPORT_VERSION = 1;

const amount = v.pipe(v.number(), v.finite(mustBe('finite')), v.minValue(0));

const MACHINE = v.object({
  /** Node or the browser, with its version. */
  runtime: v.string(),
  system: v.string(),
  /** `null` in a browser, which does not tell. */
  processor: v.nullable(v.string()),
  cores: amount,
  sharedMemory: v.boolean(),
});

/** What was asked for, under the names of the command's flags. */
const SETTINGS = v.object({
  only: v.optional(v.string()),
  position: v.optional(v.string()),
  rounds: amount,
  scaling: v.optional(v.boolean()),
});

/** How many times faster, with a 95% interval. */
const RATIO = v.object({ value: amount, low: amount, high: amount });

const TIMING = v.object({
  medianMs: amount,
  /** The median absolute deviation. */
  spreadMs: amount,
  checksum: amount,
  /** `null` for work that is too quick for the clock. */
  perSecond: v.nullable(amount),
  /** The core's memory, or the script's heap and arrays where the runtime tells. */
  memoryBytes: v.nullable(amount),
});

const WORKLOAD_RESULT = v.object({
  name: v.string(),
  version: amount,
  /** The work that was done, which for a search may be less than it was allowed. */
  description: v.string(),
  unit: v.string(),
  /** How many of the units a run did. */
  work: v.optional(amount),
  rounds: amount,
  engines: v.pipe(
    v.record(v.string(), TIMING),
    v.check((engines) => 'wasm' in engines && 'ts' in engines, 'lacks wasm or ts'),
  ),
  /** Whether every run of every engine gave the same checksum. If not, there is no ratio. */
  valid: v.boolean(),
  /** WASM against TypeScript. */
  ratio: v.nullable(RATIO),
  /** WASM without SIMD, which in Rings is the plain loop, against TypeScript. */
  runtimeGain: v.nullish(RATIO),
  /** Rings: the bit-parallel fill against the plain loop, both in WASM. */
  algorithmGain: v.nullish(RATIO),
  /** Hex and checkers: the core against its build without SIMD. */
  simdGain: v.nullish(RATIO),
});

const START_UP = v.object({
  game: v.string(),
  engine: v.string(),
  /** Until a new worker answers. */
  workerMs: amount,
  compileMs: amount,
  instantiateMs: amount,
  /** From then until its first result, with loading, compiling and instantiating. */
  firstCallMs: amount,
});

const OVERHEADS = v.object({ startUp: v.array(START_UP), roundTripMs: amount });

const CURVE_POINT = v.object({
  x: amount,
  valid: v.boolean(),
  perSecond: v.record(v.string(), amount),
});

const CURVE = v.object({
  name: v.string(),
  title: v.string(),
  axis: v.string(),
  unit: v.string(),
  points: v.pipe(v.array(CURVE_POINT), v.nonEmpty('is empty')),
});

const REPORT = v.object({
  format: v.literal(REPORT_FORMAT),
  version: v.literal(REPORT_VERSION),
  date: v.pipe(v.string(), v.isoTimestamp(mustBe('a date and time'))),
  machine: MACHINE,
  /** Only in the report of a run that has not finished: what it needs to go on. */
  partial: v.optional(v.object({ remaining: v.array(v.string()), settings: SETTINGS })),
  workloads: v.array(WORKLOAD_RESULT),
  overheads: v.optional(OVERHEADS),
  scaling: v.optional(v.array(CURVE)),
});

export type Machine = v.InferOutput<typeof MACHINE>;
export type Settings = v.InferOutput<typeof SETTINGS>;
export type Ratio = v.InferOutput<typeof RATIO>;
export type Timing = v.InferOutput<typeof TIMING>;
export type WorkloadResult = v.InferOutput<typeof WORKLOAD_RESULT>;
export type StartUp = v.InferOutput<typeof START_UP>;
export type Overheads = v.InferOutput<typeof OVERHEADS>;
export type CurvePoint = v.InferOutput<typeof CURVE_POINT>;
export type Curve = v.InferOutput<typeof CURVE>;
export type Report = v.InferOutput<typeof REPORT>;

const JSON_TEXT = v.pipe(v.string(), v.trim(), v.parseJson());

/** Reads an earlier JSON export. */
export function parseReport(text: string): Report {
  const { success, output } = v.safeParse(JSON_TEXT, text);
  if (!success) throw new InputError('that is not a benchmark export: it is not JSON');
  const { format, version } = Object(output);
  if (format !== REPORT_FORMAT) throw new InputError('that is not a benchmark export');
  if (version > REPORT_VERSION) {
    throw new InputError(`that export has format version ${version}: it needs a newer plybench`);
  }
  return parse('that export', REPORT, output, 'that benchmark export is damaged: ');
}
