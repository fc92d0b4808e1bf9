// The opening book of the commands that play.
import type { Command } from 'commander';
import type { OpeningBook } from '../game/book.js';
import type { CliGame } from './cli-game.js';
import type { SearchFlags } from './options.js';

/** `--no-book` is among the engine's options. */
export function addBookOption(command: Command, cli: CliGame): Command {
  if (!cli.openBook) return command;
  return command.option('--book <file>', 'play from this opening book, not the shipped one');
}

export function bookFileOf({ book }: SearchFlags): string | undefined {
  return typeof book === 'string' ? book : undefined;
}

/** Nothing for a game that has none, or under `--no-book`. */
export async function bookOf<Position>(
  cli: CliGame<Position>,
  flags: SearchFlags,
): Promise<OpeningBook<Position> | undefined> {
  return flags.book === false ? undefined : cli.openBook?.(bookFileOf(flags));
}
