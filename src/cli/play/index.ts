import { Option, type Command } from 'commander';
import type { Engine } from '../../game/engine.js';
import { InputError, quote } from '../../base/errors.js';
import type { Game, Setup, Side } from '../../game/game.js';
import { listOr } from '../../base/text.js';
import { EngineClient } from '../../worker/client.js';
import { addBookOption, bookOf } from '../book.js';
import type { CliGame } from '../cli-game.js';
import {
  addPositionOptions,
  readGameInHand,
  type GameInHand,
  type PositionFlags,
} from '../input.js';
import {
  addEngineOptions,
  addExample,
  addLimitOptions,
  searchOptionsOf,
  type SearchFlags,
} from '../options.js';
import { Dialogue } from './dialogue.js';
import { converse } from './prompt.js';
import { Saver } from './saver.js';
import { Table, type Seats } from '../../runs/play/table.js';

const DEFAULT_LIMITS = { timeMs: 1000 };

export interface PlayFlags extends PositionFlags, SearchFlags {
  readonly side?: string;
  readonly save?: string;
  readonly force?: boolean;
}

function sideNames({ sides }: Pick<Game, 'sides'>): string[] {
  return [sides.first.toLowerCase(), sides.second.toLowerCase(), 'both', 'none'];
}

function seatsOf(game: Pick<Game, 'sides'>, choice: string): Seats {
  const word = choice.toLowerCase();
  if (![...sideNames(game), 'first', 'second'].includes(word)) {
    throw new InputError(`--side must be ${listOr(sideNames(game))}, not ${quote(choice)}`);
  }
  const seat = (side: Side) =>
    ['both', side, game.sides[side].toLowerCase()].includes(word) ? 'person' : 'engine';
  return { first: seat('first'), second: seat('second') };
}

export function readOpening<Position>(
  cli: CliGame<Position>,
  input: string | undefined,
  flags: PlayFlags,
): Promise<GameInHand<Position>> {
  if (input === '-') throw new InputError('play reads your moves from standard input: name a file');
  return readGameInHand(cli, input, flags);
}

/** `defaults` is the set-up where the flags are silent. */
export async function play<Position>(
  cli: CliGame<Position>,
  input: string | undefined,
  flags: PlayFlags,
  defaults: Setup = {},
): Promise<void> {
  const { game } = cli;
  const opening = { ...defaults, ...flags };
  const { line, tags } = await readOpening(cli, input, opening);
  const side = flags.side ?? game.toMove(line[line.length - 1].position);
  const table = new Table(game, line, seatsOf(game, side));
  const book = await bookOf(cli, flags);
  const saver = new Saver(cli, { input, flags: opening, tags });
  const savePath = flags.save;
  if (savePath !== undefined)
    await saver.save(table, savePath, { force: flags.force, advice: 'add --force' });
  const engine = new EngineClient<Engine<unknown>>(game.id, { engine: flags.engine });
  const search = searchOptionsOf(flags, DEFAULT_LIMITS);
  const dialogue = new Dialogue({ game, table, engine, book, search, saver, savePath });
  await converse((ask) => dialogue.run(ask)).finally(() => engine.close());
}

export function addPlay<Position>(
  parent: Command,
  cli: CliGame<Position>,
  defaults?: Setup,
): Command {
  const { game } = cli;
  const command = parent
    .command('play')
    .description('play against the engine in the terminal (1 s a move unless a limit is given)');
  const sideHelp = `your side: ${listOr(sideNames(game))} (default: the one to move)`;
  addPositionOptions(command, cli)
    .addOption(new Option('--side <side>', sideHelp))
    .option('--save <file>', 'save the game after every move')
    .option('--force', 'let --save replace a file');
  addBookOption(addEngineOptions(addLimitOptions(command), cli), cli);
  addExample(command, `plybench ${game.id} play --side ${sideNames(game)[1]} --level 3`);
  return command.action((input: string | undefined, flags: PlayFlags) =>
    play(cli, input, flags, defaults),
  );
}
