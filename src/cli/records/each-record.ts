import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import type { ReadResult } from '../../records/record.js';
import type { CliGame } from '../cli-game.js';
import { EXIT } from '../failure.js';
import { INPUT_HELP, recordOption } from '../input.js';
import { recordsIn, reportProblems, selectRecords, type Source } from '../source.js';

export interface RecordFlags extends Setup {
  readonly record?: number;
}

export type GoodResult<Position> = Extract<ReadResult<Position>, { ok: true }>;
export type BadResult = Extract<ReadResult<unknown>, { ok: false }>;

export interface Visitor<Position> {
  /** By throwing an `InputError` it makes the record a bad one. */
  good(result: GoodResult<Position>): Promise<void>;
  bad?(result: BadResult): Promise<void>;
}

export function addRecordOptions(command: Command, cli: CliGame): Command {
  command.argument('<input>', INPUT_HELP).addOption(recordOption('all'));
  for (const option of cli.setupOptions()) command.addOption(option);
  return command;
}

async function visit<Position>(
  result: ReadResult<Position>,
  visitor: Visitor<Position>,
): Promise<ReadResult<Position>> {
  try {
    if (result.ok) await visitor.good(result);
    return result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { index: result.index, line: result.line, ok: false, error: error.message };
  }
}

function quit(): void {
  process.exit(EXIT.interrupted);
}

/** Streams the records to `visitor`, reports their problems, and sets the exit status. */
export async function eachRecord<Position>(
  cli: CliGame<Position>,
  source: Source,
  flags: RecordFlags,
  visitor: Visitor<Position>,
): Promise<{ good: number; bad: number }> {
  const counts = { good: 0, bad: 0 };
  process.off('SIGINT', quit).once('SIGINT', quit);
  for await (const read of selectRecords(recordsIn(cli, source, flags), flags.record)) {
    const result = await visit(read, visitor);
    counts[result.ok ? 'good' : 'bad']++;
    if (!result.ok) await visitor.bad?.(result);
    reportProblems(source, result);
  }
  // A bad position on the command line is bad usage, and not a file with a bad record.
  const unusable = source.name === null && counts.good === 0;
  if (counts.bad > 0) process.exitCode = unusable ? EXIT.badInput : EXIT.someFailed;
  return counts;
}
