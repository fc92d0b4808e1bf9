// From a command's INPUT and flags to a position, and the line of play that leads to it.
import { Option, type Command } from 'commander';
import { InputError, messageOf } from '../base/errors.js';
import type { Game, Move, Setup } from '../game/game.js';
import type { GameRecord, MoveNode, Tag } from '../records/record.js';
import { mainLine, nodesAlong } from '../records/tree.js';
import type { CliGame } from './cli-game.js';
import { integer } from './options.js';
import { readPlainRecord } from './plain-record.js';
import {
  aboutRecord,
  openInput,
  recordsIn,
  reportProblems,
  selectRecords,
  sourceError,
  type Source,
} from './source.js';

export { openInput, readRecords, recordsIn } from './source.js';

export interface PositionFlags extends Setup {
  readonly moves?: string;
  readonly record?: number;
  readonly ply?: number;
}

/** The nodes of one line, from the start of the game. Their children are those of the record. */
export type PlayedLine<Position> = readonly MoveNode<Position>[];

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

/** A record's main line as far as `ply`, with any set-up that the next move starts from. */
export function lineTo<Position>(
  { root }: GameRecord<Position>,
  ply?: number,
): PlayedLine<Position> {
  const nodes = mainLine(root);
  if (ply === undefined) return nodes;
  const movesAt = nodes.flatMap(({ move }, index) => (move === null ? [] : index));
  if (ply > movesAt.length) {
    throw new InputError(`there is no ply ${ply}: the main line ends at ply ${movesAt.length}`);
  }
  return nodes.slice(0, movesAt[ply]);
}

/** The child that has this move, or else a new node, which is not yet among the children. */
export function nodeAfter<Position>(
  game: Game<Position>,
  { position, children }: MoveNode<Position>,
  move: Move,
): MoveNode<Position> {
  const known = children.find((child) => child.move === move);
  return known ?? { move, position: game.play(position, move), children: [] };
}

function extended<Position>(
  game: Game<Position>,
  line: PlayedLine<Position>,
  moves = '',
): PlayedLine<Position> {
  const nodes = [...line];
  // Move numbers come along when a line is copied from a record.
  const words = moves.split(/[\s,]+/).map((word) => word.replace(/^\d+\.+/, ''));
  words.filter(Boolean).forEach((word, index) => {
    const last = nodes[nodes.length - 1];
    try {
      nodes.push(nodeAfter(game, last, game.parseMove(last.position, word)));
    } catch (error) {
      throw new InputError(`move ${index + 1}: ${messageOf(error)}`);
    }
  });
  return nodes;
}

function lineFrom<Position>(start: Position): PlayedLine<Position> {
  return [{ move: null, position: start, children: [] }];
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
    const { start, moves } = await readPlainRecord(game, source);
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
