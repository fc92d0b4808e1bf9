// From a command's INPUT and flags to a position.
import type { Command } from 'commander';
import { playMoves, type Setup } from '../game/game.js';
import type { CliGame } from './cli-game.js';
import { integer } from './options.js';

export interface PositionFlags extends Setup {
  readonly moves?: string;
  readonly record?: number;
  readonly ply?: number;
}

export function addPositionOptions(command: Command, cli: CliGame): Command {
  command.argument('[input]', 'a file, - for standard input, or a position as text');
  for (const option of cli.setupOptions()) command.addOption(option);
  command.option('--moves <moves>', 'moves to play from there, separated by spaces');
  if (!cli.formats) return command;
  return command
    .option('--record <number>', 'which record of the file (default: 1)', integer(1))
    .option('--ply <number>', 'the position after this many moves of it', integer(0));
}

export async function readPosition<Position>(
  { game }: CliGame<Position>,
  input: string | undefined,
  flags: PositionFlags,
): Promise<Position> {
  const start = input === undefined ? game.start(flags) : game.parsePosition(input);
  return playMoves(game, start, flags.moves ?? '');
}
