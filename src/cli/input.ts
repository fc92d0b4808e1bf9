// From a command's INPUT and flags to a position, and the line of play that leads to it.
import { Option, type Command } from 'commander';
import { InputError } from '../base/errors.js';
import type { Game, Setup } from '../game/game.js';
import { readPlainRecord } from '../records/plain-record.js';
import { extended, lineFrom, lineTo, type PlayedLine } from '../records/played-line.js';
import type { Tag } from '../records/record.js';
import { nodesAlong } from '../records/tree.js';
import type { CliGame } from './cli-game.js';
import { integer } from './options.js';
import {
  aboutRecord,
  openInput,
  recordsIn,
  reportProblems,
  selectRecords,
  sourceError,
  textIn,
  type Source,
} from './source.js';

export { openInput, readRecords, recordsIn } from './source.js';

export interface PositionFlags extends Setup {
  readonly moves?: string;
  readonly record?: number;
  readonly ply?: number;
}

export interface GameInHand<Position> {
  readonly line: PlayedLine<Position>;
  /** The header of the record that the line runs through, if it came from one. */
  readonly tags?: readonly Tag[];
}

export const INPUT_HELP = 'a file, - for standard input, or a position or game as text';

export function recordOption(fallback: string): Option {
  const help = `which record of the file (default: ${fallback})`;
  return new Option('--record <number>', help).argParser(integer(1));
}

export function addPositionOptions(command: Command, cli: CliGame): Command {
  command.argument('[input]', INPUT_HELP);
  for (const option of cli.setupOptions()) command.addOption(option);
  command.option('--moves <moves>', 'moves to play from there, separated by spaces');
  if (!cli.formats) return command;
  return command
    .addOption(recordOption('1'))
    .option('--ply <number>', 'the position after this many moves of it', integer(0));
}

async function readPlainLine<Position>(
  game: Game<Position>,
  source: Source,
  setup: Setup,
): Promise<PlayedLine<Position>> {
  if (game.formatPosition(game.start(setup)) !== game.formatPosition(game.start())) {
    throw new InputError('INPUT and the options both say how the game begins: give only one');
  }
  try {
    const { start, moves } = await readPlainRecord(game, textIn(source));
    return extended(game, lineFrom(start), moves);
  } catch (error) {
    throw sourceError(source, error);
  }
}

async function readRecordedGame<Position>(
  cli: CliGame<Position>,
  source: Source,
  flags: PositionFlags,
): Promise<GameInHand<Position>> {
  let played: GameInHand<Position> = { line: [] };
  for await (const result of selectRecords(recordsIn(cli, source, flags), flags.record ?? 1)) {
    if (!result.ok) throw new InputError(aboutRecord(source, result, result.error));
    reportProblems(source, result);
    const { root, cursor, tags } = result.record;
    const line =
      cursor && flags.ply === undefined
        ? nodesAlong(root, cursor)
        : lineTo(result.record, flags.ply);
    played = { line, tags };
  }
  return played;
}

export async function readGameInHand<Position>(
  cli: CliGame<Position>,
  input: string | undefined,
  flags: PositionFlags,
): Promise<GameInHand<Position>> {
  const { game, formats } = cli;
  if (input === undefined) {
    const stray = (['record', 'ply'] as const).find((flag) => flags[flag] !== undefined);
    if (stray) throw new InputError(`--${stray} needs a file or a game as INPUT`);
    return { line: extended(game, lineFrom(game.start(flags)), flags.moves) };
  }
  const source = openInput(input);
  const played = formats
    ? await readRecordedGame(cli, source, flags)
    : { line: await readPlainLine(game, source, flags) };
  return { ...played, line: extended(game, played.line, flags.moves) };
}

export async function readPlayedLine<Position>(
  cli: CliGame<Position>,
  input: string | undefined,
  flags: PositionFlags,
): Promise<PlayedLine<Position>> {
  return (await readGameInHand(cli, input, flags)).line;
}

export async function readPosition<Position>(
  cli: CliGame<Position>,
  input: string | undefined,
  flags: PositionFlags,
): Promise<Position> {
  const line = await readPlayedLine(cli, input, flags);
  return line[line.length - 1].position;
}
