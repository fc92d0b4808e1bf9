import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Hypotheses } from '../../runs/match/elo.js';
import { InputError } from '../../base/errors.js';
import type { OpeningBook } from '../../game/book.js';
import type { Setup } from '../../game/game.js';
import { MAX_MATCH_GAMES, MAX_SPRT_ELO, MAX_TIMEOUT_MS } from '../../base/limits.js';
import type { Contestant, Opening } from '../../game/contestant.js';
import type { Entrant } from '../../runs/match/entrant.js';
import { OwnEngine } from '../../runs/match/own-engine.js';
import { SEATS } from '../../runs/match/referee.js';
import { EngineProcess } from '../../runs/node/engine-process.js';
import { bookOf } from '../book.js';
import type { CliGame } from '../cli-game.js';
import { addJobOptions, type JobFlags } from '../jobs/options.js';
import { makeStamp } from '../../runs/stamp.js';
import { runJob } from '../jobs/run.js';
import { ourEngine } from '../jobs/stamp.js';
import { addExample, integer } from '../options.js';
import { addEntrantOptions, addSearchOptions, entrantsOf, type EntrantFlags } from './entrant.js';
import type { MatchGame } from './match-game.js';
import { MatchWorker } from '../../runs/match/match-worker.js';
import { parseOpening, readOpenings } from './openings.js';
import type { GameResult } from '../../runs/result-schema.js';
import { Standing } from '../../runs/match/standing.js';
import { describeGame } from './text.js';

/** A sequential test gives up after this many games, unless `--games` says otherwise. */
const SPRT_GAMES = 20_000;

type Flags = EntrantFlags &
  JobFlags &
  Setup & {
    readonly games?: number;
    readonly openings?: string;
    readonly moves?: string;
    readonly timeout?: number;
    readonly sprt?: Hypotheses;
  };

function parseHypotheses(text: string): Hypotheses {
  const match = /^([-+]?\d+(?:\.\d+)?),([-+]?\d+(?:\.\d+)?)$/.exec(text);
  const [elo0, elo1] = match?.slice(1).map(Number) ?? [0, 0];
  if (-MAX_SPRT_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_SPRT_ELO) return { elo0, elo1 };
  throw new InvalidArgumentError(
    `It must be two Elo differences within ±${MAX_SPRT_ELO}, the lower first, as 0,10.`,
  );
}

async function openingsOf<Position>(
  cli: CliGame<Position>,
  rules: MatchGame<Position>,
  flags: Flags,
): Promise<Opening<Position>[]> {
  const start = cli.game.start(flags);
  if (flags.openings !== undefined) return readOpenings(cli, flags.openings, flags);
  if (flags.moves !== undefined) return [await parseOpening(cli, flags)];
  return rules.openings(start, flags.seed ?? 1);
}

async function match<Position>(
  cli: CliGame<Position>,
  rules: MatchGame<Position>,
  flags: Flags,
): Promise<void> {
  if (flags.sprt && flags.shard) {
    throw new InputError('--sprt cannot be used with --shard: a shard sees only its own games');
  }
  const entrants = entrantsOf(cli, rules.limits, flags);
  const openings = await openingsOf(cli, rules, flags);
  const usual = flags.openings === undefined ? rules.usualGames : MAX_MATCH_GAMES;
  const total = flags.games ?? (flags.sprt ? SPRT_GAMES : Math.min(2 * openings.length, usual));

  const books = new Map<Entrant, OpeningBook<Position> | undefined>();
  for (const entrant of Object.values(entrants)) {
    const book = entrant.command ? false : (entrant.bookFile ?? entrant.search.book);
    books.set(entrant, await bookOf(cli, { book }));
  }

  function contestantOf(entrant: Entrant): Contestant<Position> {
    const { name, command, setup, search: limits } = entrant;
    if (!command) return new OwnEngine(cli.game.id, entrant, books.get(entrant));
    return rules.contestantOf({ name, setup, limits, start: () => new EngineProcess(command) });
  }

  const { game, formats } = cli;
  const plan = { game, formats, entrants, openings, contestantOf, timeoutMs: flags.timeout };
  // The number of games is no setting, so that `--resume` can lengthen a match.
  const settings = [entrants, openings];
  const engine = entrants.a.command && entrants.b.command ? null : await ourEngine(cli);
  await runJob<{ index: number }, GameResult>(
    {
      stamp: await makeStamp({ game: game.id, kind: 'match', total, settings, engine }),
      items: Array.from({ length: total }, (_, offset) => ({ index: offset + 1 })),
      groupSize: 2,
      totals: new Standing(flags.sprt && { ...flags.sprt, openings: openings.length }),
      createWorker: () => new MatchWorker(plan),
    },
    flags,
    describeGame,
  );
}

export function addMatch<Position>(
  parent: Command,
  cli: CliGame<Position>,
  rules: MatchGame<Position>,
): void {
  const command = parent
    .command('match')
    .description('play two engines, A and B, against each other (100 ms a move unless limited)')
    .optionsGroup('The engines:');
  for (const seat of SEATS) addEntrantOptions(command, seat, rules.protocol);
  addSearchOptions(command.optionsGroup('Search options for both:'), cli);
  command.optionsGroup('The games:');
  for (const option of cli.setupOptions()) command.addOption(option);
  command
    .option(
      '--games <count>',
      'how many games; each opening makes two',
      integer(1, MAX_MATCH_GAMES),
    )
    .option('--openings <file>', 'game records, or a line of moves for each opening')
    .addOption(new Option('--moves <moves>', 'the one opening to play').conflicts('openings'))
    .option(
      '--sprt <elo0,elo1>',
      "stop once A's lead is shown to be one or the other",
      parseHypotheses,
    )
    .option('--timeout <ms>', 'a move that takes longer loses', integer(1, MAX_TIMEOUT_MS));
  addJobOptions(command).option('--save <file>', 'write the games as records; - prints them');
  addExample(
    command,
    `plybench ${cli.game.id} match --a "--nodes 20000" --b "--nodes 5000" --games 20`,
    `plybench ${cli.game.id} match --time 500 ${rules.example} --output match.jsonl`,
  ).action((flags: Flags) => match(cli, rules, flags));
}
