// What `find` and `explore` share: their options, and reading files into the position index.
import { Option, type Command } from 'commander';
import { InputError } from '../../base/errors.js';
import type { Setup, Side } from '../../game/game.js';
import type { Query } from '../../study/collections/search.js';
import {
  indexGame,
  isFull,
  packSegment,
  type IndexedGame,
  type Segment,
} from '../../study/collections/segment.js';
import type { StudiedGame } from '../../study/games/studied-game.js';
import type { CliGame } from '../cli-game.js';
import { EXIT } from '../failure.js';
import { readPosition } from '../input.js';
import { warn } from '../output.js';
import { eachRecord } from '../records/each-record.js';
import { openInput, type Source } from '../source.js';

export interface SearchFlags extends Setup {
  readonly moves?: string;
  readonly player?: string;
  readonly colour?: string;
  readonly json?: boolean;
}

export function addSearchOptions(command: Command, cli: CliGame): Command {
  command.argument('<files...>', 'files of games, or - for standard input');
  for (const option of cli.setupOptions()) command.addOption(option);
  const colours = Object.values(cli.game.sides).map((name) => name.toLowerCase());
  return command
    .option('--moves <moves>', 'moves to play from there, separated by spaces')
    .option('--player <name>', 'only the games of this player')
    .addOption(new Option('--colour <colour>', "the player's colour").choices(colours));
}

/** A swap among the moves puts the pie rule in force. */
export function positionOf<Position>(
  cli: CliGame<Position>,
  flags: SearchFlags,
): Promise<Position> {
  const swap = flags.swap ?? /swap/i.test(flags.moves ?? '');
  return readPosition(cli, undefined, { ...flags, swap });
}

export function playerOf({ game }: CliGame, { player, colour }: SearchFlags): Query {
  if (colour && !player) throw new InputError('--colour needs --player');
  const side: Side = colour === game.sides.first.toLowerCase() ? 'first' : 'second';
  return { player, side: colour ? side : undefined };
}

/**
 * Gives `visit` the files' games a segment at a time, each under its record's number as its id.
 * Among several files, one that cannot be used is reported and passed over.
 */
export async function eachSegment<Position>(
  cli: CliGame<Position>,
  studied: StudiedGame<Position>,
  files: readonly string[],
  { size, row, exact }: SearchFlags,
  visit: (segment: Segment, source: Source) => void | Promise<void>,
): Promise<void> {
  // The options name the position that is sought, and a file's games may begin anywhere.
  const anyStart = { ...cli, setupConflict: undefined };
  let unusable = 0;
  for (const source of files.map(openInput)) {
    const games: IndexedGame[] = [];
    const flush = () => visit(packSegment(games.splice(0)), source);
    try {
      await eachRecord(
        anyStart,
        source,
        { size, row, exact },
        {
          async good({ index, record }) {
            games.push(indexGame(studied, record, String(index)));
            if (isFull(games)) await flush();
          },
        },
      );
    } catch (error) {
      if (!(error instanceof InputError) || ++unusable === files.length) throw error;
      warn(error.message);
      process.exitCode = EXIT.someFailed;
    }
    await flush();
  }
}
