// One line of a job's output. Each names its job, so that any file of them can be resumed or merged.
import { digestOf } from '../base/digest.js';
import { InputError } from '../base/errors.js';

export const RESULT_FORMAT = 1;

export const JOB_KINDS = ['match', 'review', 'analyse', 'solve'] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface JobStamp {
  readonly format: number;
  readonly game: string;
  readonly kind: JobKind;
  /** A digest of the input and of every setting that bears on a result. */
  readonly id: string;
  /** How many results the whole job has, over all its shards. */
  readonly total: number;
}

export interface ItemResult {
  /** Counts from 1, over all shards. */
  readonly index: number;
  readonly ok: boolean;
  /** The guesses by which its record was read. */
  readonly warnings?: readonly string[];
  /** The game in its standard format, for `--save`. */
  readonly record?: string;
}

/** An item that could not be read. The job goes on without it. */
export interface FailedItem extends ItemResult {
  readonly ok: false;
  readonly error: string;
  /** `null` where the input was given as text. */
  readonly file: string | null;
  readonly line: number;
}

export interface StampedResult extends ItemResult {
  readonly job: JobStamp;
}

/** Every line begins so, which tells a torn line of ours from somebody else's text. */
export const LINE_START = '{"index":';

const ID_DIGITS = 16;

export async function makeStamp(
  game: string,
  kind: JobKind,
  total: number,
  settings: unknown,
): Promise<JobStamp> {
  const id = (await digestOf(JSON.stringify([game, kind, settings]))).slice(0, ID_DIGITS);
  return { format: RESULT_FORMAT, game, kind, id, total };
}

export function formatResult({ index, ...fields }: StampedResult): string {
  return `${JSON.stringify({ index, ...fields })}\n`;
}

function parseJson(line: string): Partial<StampedResult> | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** `null` for a line that is no whole result. */
export function parseResult(line: string): StampedResult | null {
  const result = parseJson(line);
  const { job, index = 0, ok, record = '' } = result ?? {};
  if (!job || !Number.isInteger(job.format)) return null;
  if (job.format > RESULT_FORMAT) {
    throw new InputError(`it has format ${job.format}, which needs a newer plybench`);
  }
  const isStamp = JOB_KINDS.includes(job.kind) && Number.isInteger(job.total) && !!job.id;
  const isPlaced = Number.isInteger(index) && index >= 1 && index <= job.total;
  const isResult = typeof ok === 'boolean' && typeof record === 'string';
  return isStamp && isPlaced && isResult ? (result as StampedResult) : null;
}

export function requireSameJob(found: JobStamp, wanted: JobStamp): void {
  if (found.id === wanted.id) return;
  const isAlike = found.game === wanted.game && found.kind === wanted.kind;
  const difference = isAlike
    ? 'its input or settings differ'
    : `${found.game} ${found.kind}, not ${wanted.game} ${wanted.kind}`;
  throw new InputError(`it is from a different job (${difference})`);
}
