// `review`: scores every move of every game in a file.
import type { Command } from 'commander';
import type { SearchOptions } from '../../game/analysis.js';
import type { Engine } from '../../game/engine.js';
import { InputError } from '../../base/errors.js';
import type { Setup, Side } from '../../game/game.js';
import type { GameRecord, ReadResult } from '../../records/record.js';
import { annotate, describeReview, reviewMoves, tallyReview } from '../../study/review.js';
import type { MoveReview } from '../../study/review.js';
import { EngineClient } from '../../worker/client.js';
import type { CliGame } from '../cli-game.js';
import { recordOption } from '../input.js';
import { addEngineOptions, addExample, addLimitOptions, searchOptionsOf } from '../options.js';
import type { SearchFlags } from '../options.js';
import { formatTable } from '../output.js';
import { recordsIn } from '../source.js';
import { countOf, failureOf, holdInput, type HeldSource } from './input.js';
import { addJobOptions, type JobFlags } from './options.js';
import { makeStamp, type Failure } from './result.js';
import { runJob, type JobWorker } from './run.js';
import { describeTally, ReviewTotals, type ReviewResult } from './summaries.js';

const DEFAULT_LIMITS = { timeMs: 200 };
const SIDES: readonly Side[] = ['first', 'second'];

interface Flags extends JobFlags, SearchFlags, Setup {
  readonly record?: number;
}

interface GameReview extends ReviewResult {
  readonly moves: readonly (Omit<MoveReview, 'node' | 'side'> & { readonly colour: string })[];
}

class Reviewer<Position> implements JobWorker<ReadResult<Position>, GameReview | Failure> {
  private readonly engine: EngineClient<Engine<unknown>>;
  private readonly search: SearchOptions;

  constructor(
    private readonly cli: CliGame<Position>,
    private readonly source: HeldSource,
    flags: Flags,
  ) {
    this.engine = new EngineClient(cli.game.id, { engine: flags.engine });
    this.search = searchOptionsOf(flags, DEFAULT_LIMITS);
  }

  async run(read: ReadResult<Position>): Promise<GameReview | Failure> {
    if (!read.ok) return failureOf(this.source, read, read.error);
    const { game, formats } = this.cli;
    const { index, record, warnings } = read;
    const reviews = await this.review(record);
    const names = formats?.summarise(record);
    const colourOf = (side: Side): string => game.sides[side].toLowerCase();
    const players = SIDES.map((side) => [
      colourOf(side),
      { name: names?.[side] ?? '', ...tallyReview(reviews, side) },
    ]);
    return {
      index,
      ok: true,
      warnings: warnings.length > 0 ? warnings : undefined,
      players: Object.fromEntries(players),
      moves: reviews.map(({ ply, side, ...scored }) => ({
        ply,
        colour: colourOf(side),
        ...scored,
        node: undefined,
      })),
      record: formats?.writers[0].write(annotate(game, record, reviews)),
    };
  }

  close(): void {
    this.engine.close();
  }

  /** Each game starts afresh, so its review is the same whichever worker or shard has it. */
  private async review({ root }: GameRecord<Position>): Promise<MoveReview[]> {
    let searches = 0;
    const analyse = (position: Position) =>
      this.engine.analyse(position, { ...this.search, reuse: searches++ > 0 });
    const reviews = [];
    for await (const review of reviewMoves(this.cli.game, root, analyse)) reviews.push(review);
    return reviews;
  }
}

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
  await runJob<ReadResult<Position>, GameReview>(
    {
      stamp: makeStamp(game.id, 'review', total, [
        source.digest,
        game.start(flags),
        flags.engine,
        search,
      ]),
      items: recordsIn(cli, source, flags, true),
      only: flags.record,
      summary: new ReviewTotals(),
      createWorker: () => new Reviewer(cli, source, flags),
      describe: describeGame,
    },
    flags,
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
