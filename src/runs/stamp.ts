// Every result names its job, so that any file of them can be resumed or merged.
import { digestOf } from '../base/digest.js';
import { InputError } from '../base/errors.js';
import type { EngineStamp, JobKind, JobStamp } from './result-schema.js';

const DIGITS = 16;

export interface JobDescription {
  readonly game: string;
  readonly kind: JobKind;
  readonly total: number;
  /**
   * The input, and every setting that bears on a result. Stored results hold a digest of its JSON,
   * so for the same job it must never change, down to the order of its fields.
   */
  readonly settings: unknown;
  readonly engine: EngineStamp | null;
}

async function shortDigest(data: Parameters<typeof digestOf>[0]): Promise<string> {
  return (await digestOf(data)).slice(0, DIGITS);
}

export async function stampEngine(
  version: string,
  weights: Uint8Array<ArrayBuffer>,
): Promise<EngineStamp> {
  return { version, weights: await shortDigest(weights) };
}

export async function makeStamp(job: JobDescription): Promise<JobStamp> {
  const { game, kind, total, engine } = job;
  const settings = await shortDigest(JSON.stringify([game, kind, job.settings]));
  const id = await shortDigest(JSON.stringify([settings, engine]));
  return { format: 2, game, kind, id, total, settings, engine };
}

/** Format 1 did not, so its results are taken on trust. */
export function namesEngine(stamp: JobStamp): stamp is JobStamp & { format: 2 } {
  return stamp.format !== 1;
}

function settingsOf(stamp: JobStamp): string {
  return namesEngine(stamp) ? stamp.settings : stamp.id;
}

function describeEngine(engine: EngineStamp | null): string {
  return engine ? `plybench ${engine.version} with weights ${engine.weights}` : 'none of ours';
}

function differenceOf(found: JobStamp, wanted: JobStamp): string | null {
  if (found.game !== wanted.game || found.kind !== wanted.kind) {
    return `${found.game} ${found.kind}, not ${wanted.game} ${wanted.kind}`;
  }
  if (settingsOf(found) !== settingsOf(wanted)) return 'its input or settings differ';
  if (!namesEngine(found) || !namesEngine(wanted)) return null;
  const [theirs, ours] = [found.engine, wanted.engine].map(describeEngine);
  if (theirs !== ours) return `its engine is ${theirs}, not ${ours}`;
  return found.id === wanted.id ? null : 'its id differs';
}

export function requireSameJob(found: JobStamp, wanted: JobStamp): void {
  const difference = differenceOf(found, wanted);
  if (difference) throw new InputError(`it is from a different job (${difference})`);
}
