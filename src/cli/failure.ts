// How every command ends when something goes wrong: a message and a status, never a stack trace.
import { CommanderError } from 'commander';
import { InputError, messageOf } from '../base/errors.js';
import { warn } from './output.js';

export const EXIT = { ok: 0, someFailed: 1, badInput: 2, surroundings: 3, interrupted: 130 };

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'that is a folder',
  EADDRINUSE: 'the port is in use',
};

/** An error's cause, in plain words where it is the system's. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException)?.code ?? ''] ?? messageOf(error);
}

/** Says what went wrong, and returns the exit status. */
export function reportFailure(error: unknown): number {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  const path = (error as NodeJS.ErrnoException)?.path;
  warn(`plybench: ${path ? `${path}: ` : ''}${causeOf(error)}`);
  if (process.env.PLYBENCH_DEBUG) console.error(error);
  return error instanceof InputError ? EXIT.badInput : EXIT.surroundings;
}

export function watchStandardStreams(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    warn(`plybench: cannot write the output: ${causeOf(error)}`);
    process.exit(EXIT.surroundings);
  });
  process.stderr.on('error', () => {});
}
