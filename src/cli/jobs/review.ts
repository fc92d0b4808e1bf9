// `review`: scores every move of every game in a file.
import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import type { Engine } from '../../game/engine.js';
import type { Setup } from '../../game/game.js';
import type { GameRecord, ReadResult } from '../../records/record.js';
import type { DoneItem } from '../../runs/job.js';
import { recordWorker } from '../../runs/record-worker.js';
import { makeStamp } from '../../runs/stamp.js';
import { reviewRecord, type RecordReview } from '../../study/record-review.js';
import { describeReview } from '../../study/review.js';
import type { EngineClient } from '../../worker/client.js';
import type { CliGame } from '../cli-game.js';
import { recordOption } from '../input.js';
import { addEngineOptions, addExample, addLimitOptions, searchOptionsOf } from '../options.js';
import type { SearchFlags } from '../options.js';
import { formatTable } from '../output.js';
import { recordsIn } from '../source.js';
import { countOf, holdInput } from './input.js';
import { addJobOptions, type JobFlags } from './options.js';
import { ReportingTotals } from './review-report.js';
import { runJob } from './run.js';
import { ourEngine } from './stamp.js';
import { describeTally } from './totals-text.js';

const DEFAULT_LIMITS = { timeMs: 200 };

interface Flags extends JobFlags, SearchFlags, Setup {
  readonly record?: number;
}

type GameReview = DoneItem & RecordReview;

function describeGame({ index, players, moves }: GameReview): string {
  const sides = Object.entries(players);
  const title = sides.map(([colour, { name }]) => name || colour).join(' – ');
  if (moves.length === 0) return `Game ${index}: ${title}, no moves`;
  const marked = moves
    .filter(({ verdict }) => verdict)
    .map((one) => [
      '',
      `ply ${one.ply}`,
      one.colour,
      one.move,
      describeReview(one),
      one.betterLine.join(' '),
    ]);
  return [
    `Game ${index}: ${title}, ${moves.length} plies`,
    ...(marked.length > 0 ? [formatTable(marked)] : []),
    ...sides.map(([colour, tally]) => `  ${colour}: ${describeTally(tally)}`),
  ].join('\n');
}

async function review<Position>(
  cli: CliGame<Position>,
  input: string,
  flags: Flags,
): Promise<void> {
  const source = await holdInput(input);
  const total = await countOf(recordsIn(cli, source, flags));
  if (flags.record !== undefined && flags.record > total) {
    throw new InputError(`there is no record ${flags.record}: the last is record ${total}`);
  }
  const { game } = cli;
  const search = searchOptionsOf(flags, DEFAULT_LIMITS);

  /** Each game starts afresh, so its review is the same whichever worker or shard has it. */
  function ask(engine: EngineClient<Engine<unknown>>, record: GameRecord<Position>) {
    let searches = 0;
    return reviewRecord(cli, record, (position) =>
      engine.analyse(position, { ...search, reuse: searches++ > 0 }),
    );
  }

  const settings = [source.digest, game.start(flags), flags.engine, search];
  await runJob<ReadResult<Position>, GameReview>(
    {
      stamp: await makeStamp({
        game: game.id,
        kind: 'review',
        total,
        settings,
        engine: await ourEngine(cli),
      }),
      items: recordsIn(cli, source, flags, true),
      only: flags.record,
      totals: new ReportingTotals(),
      createWorker: () =>
        recordWorker({ game: game.id, engine: flags.engine, file: source.name, ask }),
    },
    flags,
    describeGame,
  );
}

export function addReview(parent: Command, cli: CliGame): void {
  const command = parent
    .command('review')
    .description(
      'score every move of every game, and mark the bad ones (200 ms a move unless limited)',
    )
    .argument('<input>', 'a file of games, - for standard input, or a game as text')
    .addOption(recordOption('all'));
  for (const option of cli.setupOptions()) command.addOption(option);
  addEngineOptions(addLimitOptions(command.optionsGroup('The search of each move:')), cli);
  addJobOptions(command).option('--save <file>', 'write the games annotated; - prints them');
  const extension = cli.formats?.writers[0].extension;
  addExample(
    command,
    `plybench ${cli.game.id} review game.${extension} --save annotated.${extension}`,
    `plybench ${cli.game.id} review all.${extension} --jobs 4 --output review.jsonl --resume`,
  ).action((input: string, flags: Flags) => review(cli, input, flags));
}
