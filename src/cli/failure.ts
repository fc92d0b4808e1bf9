// How every command ends when something goes wrong: a message and a status, never a stack trace.
import { CommanderError } from 'commander';
import { InputError } from '../base/errors.js';
import { causeOf } from '../base/node/cause.js';
import { warn } from './output.js';

export const EXIT = { ok: 0, someFailed: 1, badInput: 2, surroundings: 3, interrupted: 130 };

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
