// The files of `--checkpoint` and `--proof`. Whatever is wrong with one is told before any search.
import { InvalidArgumentError, type Command } from 'commander';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf, ResourceError } from '../../../base/errors.js';
import { MAX_CHECKPOINT_MB, MAX_TIMEOUT_MS } from '../../../base/limits.js';
import { causeOf } from '../../../base/node/cause.js';
import { holdsData, readRange, replaceFile } from '../../../base/node/files.js';
import { TITLE } from '../../../games/hex/certificate/verify.js';
import type { HexPosition } from '../../../games/hex/rules/position.js';
import { readCheckpoint, subjectOf } from '../../../games/hex/solver/checkpoint.js';
import type { Solution, SolveRequest } from '../../../games/hex/tasks.js';
import { showStatus, warn } from '../../output.js';

const MEGABYTE = 2 ** 20;

export interface CheckpointFlags {
  readonly checkpoint?: string;
  /** In milliseconds. */
  readonly checkpointEvery?: number;
}

function parseInterval(text: string): number {
  const ms = Math.round(1000 * Number(text));
  if (ms >= 1 && ms <= MAX_TIMEOUT_MS) return ms;
  throw new InvalidArgumentError('It must be a number of seconds above 0, and under 24 days.');
}

export function addCheckpointOptions(command: Command): Command {
  return command
    .option('--checkpoint <file>', 'save the search in this file, and go on from what it holds')
    .option('--checkpoint-every <seconds>', 'how often to save it (default: 60)', parseInterval);
}

function requireWritable(option: string, path: string): void {
  if (path === '-' || path === '' || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${option} takes the name of a file`);
  }
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new ResourceError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

export function checkProofFile(path: string): void {
  requireWritable('--proof', path);
  if (holdsData(path) && !readRange(path, 0, 2 * TITLE.length).includes(TITLE)) {
    throw new InputError(`${path} already exists and is no certificate: choose another name`);
  }
}

export class CheckpointFile {
  private constructor(
    private readonly path: string,
    readonly request: NonNullable<SolveRequest['checkpoint']>,
  ) {}

  /** `null` without `--checkpoint`. A file that cannot be used is refused, and left as it is. */
  static async open(flags: CheckpointFlags, position: HexPosition): Promise<CheckpointFile | null> {
    const { checkpoint: path, checkpointEvery: everyMs } = flags;
    if (path === undefined) {
      if (everyMs)
        throw new InputError('--checkpoint-every needs --checkpoint, the file to save in');
      return null;
    }
    requireWritable('--checkpoint', path);
    if (!holdsData(path)) return new CheckpointFile(path, { everyMs });
    try {
      if (statSync(path).size > (MAX_CHECKPOINT_MB + 1) * MEGABYTE) {
        throw new InputError(`it is past the limit of ${MAX_CHECKPOINT_MB} MB for a checkpoint`);
      }
      const from = readFileSync(path);
      await readCheckpoint(subjectOf(position), from);
      warn(`Resuming from ${path}.`);
      return new CheckpointFile(path, { from, everyMs });
    } catch (error) {
      throw new InputError(`${path}: ${causeOf(error)}`);
    }
  }

  save({ checkpoint: bytes }: Solution): void {
    if (bytes) replaceFile(this.path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  /** A full disk at one interval is no reason to end the search. */
  saveInPassing(progress: Solution): void {
    try {
      this.save(progress);
    } catch (error) {
      showStatus('');
      warn(`warning: ${messageOf(error)}`);
    }
  }
}
