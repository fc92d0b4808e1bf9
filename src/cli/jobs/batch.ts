// `batch`: asks one question of every position in a file.
import type { Command } from 'commander';
import { describeValue } from '../../study/describe.js';
import type { Analysis } from '../../game/analysis.js';
import { InputError } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import { MAX_LINES } from '../../base/limits.js';
import type { GameRecord, ReadResult } from '../../records/record.js';
import { openingNode } from '../../records/draft.js';
import { lineTo } from '../../records/played-line.js';
import type { Engine } from '../../game/engine.js';
import type { EngineClient } from '../../worker/client.js';
import { analysisJson } from '../analyse.js';
import type { CliGame } from '../cli-game.js';
import { addEngineOptions, addExample, addLimitOptions, integer } from '../options.js';
import { searchOptionsOf, type SearchFlags } from '../options.js';
import { countOf, entriesIn, holdInput } from './input.js';
import { addJobOptions, type JobFlags } from './options.js';
import { makeStamp } from '../../runs/stamp.js';
import type { DoneItem } from '../../runs/job.js';
import { recordWorker } from '../../runs/record-worker.js';
import { runJob } from './run.js';
import { ourEngine } from './stamp.js';
import type { JobKind, PositionResult } from '../../runs/result-schema.js';
import { BatchTotals } from '../../runs/totals.js';

const DEFAULT_LIMITS = { timeMs: 1000 };

/** What the engine found: the fields of a result, less those that every position has. */
type AnswerIn<Line> = Line extends unknown ? Omit<Line, keyof Placed> : never;
type Answer = AnswerIn<PositionResult>;
export type Placed = DoneItem & Pick<PositionResult, 'position' | 'toMove'>;

/** A subcommand of `batch`. */
export interface BatchTask<Position, Tasks, Flags, Request, Found extends Answer> {
  readonly kind: JobKind;
  readonly description: string;
  /** Options, for the example in `--help`. */
  readonly example: string;
  addOptions(command: Command): void;
  /** All that the engine is told besides the position. */
  requestOf(flags: Flags): Request;
  ask(engine: EngineClient<Tasks>, position: Position, request: Request): Promise<Found>;
  describe(found: Found & Placed): string;
}

interface BatchFlags extends JobFlags, SearchFlags, Setup {
  readonly ply?: number;
}

function positionIn<Position>(record: GameRecord<Position>, ply: number | undefined): Position {
  if (ply === undefined) return openingNode(record).position;
  const line = lineTo(record, ply);
  return line[line.length - 1].position;
}

async function runBatch<Position, Tasks, Flags, Request, Found extends Answer>(
  cli: CliGame<Position>,
  task: BatchTask<Position, Tasks, Flags, Request, Found>,
  input: string,
  flags: Flags & BatchFlags,
): Promise<void> {
  const { game } = cli;
  const request = task.requestOf(flags);
  const source = await holdInput(input);
  const total = await countOf(entriesIn(cli, source, flags));

  async function ask(engine: EngineClient<Tasks>, record: GameRecord<Position>) {
    let position;
    try {
      position = positionIn(record, flags.ply);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message;
    }
    return {
      position: game.formatPosition(position),
      toMove: game.outcome(position) ? null : game.sides[game.toMove(position)].toLowerCase(),
      ...(await task.ask(engine, position, request)),
    };
  }

  const settings = [source.digest, game.start(flags), flags.ply, flags.engine, request];
  await runJob<ReadResult<Position>, Placed & Found>(
    {
      stamp: await makeStamp({
        game: game.id,
        kind: task.kind,
        total,
        settings,
        engine: await ourEngine(cli),
      }),
      items: entriesIn(cli, source, flags),
      totals: new BatchTotals(),
      createWorker: () =>
        recordWorker({ game: game.id, engine: flags.engine, file: source.name, ask }),
    },
    flags,
    (result) => `Position ${result.index}: ${task.describe(result)}`,
  );
}

export function addBatchTask<Position, Tasks, Flags, Request, Found extends Answer>(
  batch: Command,
  cli: CliGame<Position>,
  task: BatchTask<Position, Tasks, Flags, Request, Found>,
): void {
  const command = batch
    .command(task.kind)
    .description(task.description)
    .argument('<input>', 'a file of records, or of one position to a line; - for standard input');
  for (const option of cli.setupOptions()) command.addOption(option);
  command.option('--ply <number>', 'the position after this many moves of each', integer(0));
  task.addOptions(addLimitOptions(command.optionsGroup('The search of each position:')));
  addJobOptions(command);
  addExample(command, `plybench ${cli.game.id} batch ${task.kind} positions.txt ${task.example}`);
  command.action((input: string, flags: Flags & BatchFlags) => runBatch(cli, task, input, flags));
}

/** Adds `batch analyse`, and returns `batch`, to which a game may add tasks of its own. */
export function addBatch(parent: Command, cli: CliGame): Command {
  const batch = parent.command('batch').description('work through a file of positions');
  addExample(batch, `plybench ${cli.game.id} batch analyse positions.txt --time 500`);
  addBatchTask(batch, cli, {
    kind: 'analyse',
    description: 'find the best moves of each position (1 s unless a limit is given)',
    example: '--time 500 --jobs 4 --output analysis.jsonl',
    addOptions(command) {
      command.alias('analyze');
      command.option('--lines <count>', 'how many best lines to give', integer(1, MAX_LINES), 1);
      addEngineOptions(command, cli);
    },
    requestOf: (flags: SearchFlags & { lines: number }) => ({
      ...searchOptionsOf(flags, DEFAULT_LIMITS),
      lines: flags.lines,
    }),
    ask: async (engine: EngineClient<Engine<unknown>>, position, request) =>
      analysisJson(await engine.analyse(position, request)),
    describe: ({ lines }: Analysis) =>
      lines.map((line) => `${line.move} ${describeValue(line)}`).join(', ') || 'the game is over',
  });
  return batch;
}
