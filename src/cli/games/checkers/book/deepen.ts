import { Option, type Command } from 'commander';
import { InputError } from '../../../../base/errors.js';
import { MAX_DEPTH } from '../../../../base/limits.js';
import { holdsData } from '../../../../base/node/files.js';
import type { Engine } from '../../../../game/engine.js';
import { valuedBallots } from '../../../../games/checkers/book/ballot-values.js';
import { CheckersBook } from '../../../../games/checkers/book/book.js';
import { addEntries, type Entries } from '../../../../games/checkers/book/entries.js';
import { BookGraph } from '../../../../games/checkers/book/graph.js';
import { grow, shareOf, type Growth } from '../../../../games/checkers/book/grower.js';
import { BALLOTS } from '../../../../games/checkers/rules/ballots.js';
import { checkers } from '../../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../games/checkers/rules/position.js';
import { extended, lineFrom } from '../../../../records/played-line.js';
import type { Shard } from '../../../../runs/job.js';
import { EngineClient } from '../../../../worker/client.js';
import { addPositionOptions, readPlayedLine, type PositionFlags } from '../../../input.js';
import { interruptSignal } from '../../../interrupt.js';
import { parseShard } from '../../../jobs/options.js';
import { addExample, integer } from '../../../options.js';
import { print, showStatus, warn } from '../../../output.js';
import { checkersCli } from '../cli-game.js';
import { readEntries, saveBook } from './files.js';

/** That of the shipped book. */
const DEFAULT_DEPTH = 13;
const DEFAULT_BREADTH = 5;
const MOST_BREADTH = 1000;
const DEFAULT_SEARCHES = 200;
const SAVE_EVERY_MS = 10_000;

interface Flags extends PositionFlags {
  readonly output: string;
  readonly book?: string;
  readonly empty?: boolean;
  readonly resume?: boolean;
  readonly ballots?: number;
  readonly searches: number;
  readonly depth: number;
  readonly breadth: number;
  readonly shard?: Shard;
}

async function startingEntries({ output, book, empty, resume }: Flags): Promise<Entries> {
  const goesOn = holdsData(output);
  if (goesOn && !resume) throw new InputError(`${output} already exists: add --resume to go on`);
  const entries: Entries = goesOn ? await readEntries(output) : new Map();
  if (!empty) addEntries(entries, await readEntries(book));
  return entries;
}

async function linesOf(input: string | undefined, flags: Flags): Promise<Growth['lines']> {
  if (flags.ballots === undefined) {
    const line = (await readPlayedLine(checkersCli, input, flags)).map(({ position }) => position);
    const end = line[line.length - 1];
    if (checkers.outcome(end)) throw new InputError('the game is over there');
    if (end.history.length === 0) return [line];
    throw new InputError("the book holds no position after a king's step: stop a move earlier");
  }
  if (input !== undefined) throw new InputError('give INPUT or --ballots, not both');
  // By the book that the run starts from, so that all shards and resumptions agree.
  const source = new CheckersBook(flags.empty ? new Map() : await readEntries(flags.book));
  return valuedBallots(source)
    .slice(0, flags.ballots)
    .map(({ moves }) => extended(checkers, lineFrom(checkers.start()), moves.join(' ')))
    .map((line) => line.map(({ position }) => position));
}

async function deepen(input: string | undefined, flags: Flags): Promise<void> {
  const { output, depth, breadth, shard = { number: 1, count: 1 } } = flags;
  const share = shareOf(await linesOf(input, flags), shard);
  const graph = new BookGraph(await startingEntries(flags));
  const { size } = graph.entries;
  // A file that cannot be written is found out before any work is done.
  saveBook(output, graph);

  const engine = new EngineClient<Engine<CheckersPosition>>(checkers.id);
  const signal = interruptSignal();
  const analyse: Growth['analyse'] = async (request) => {
    // Without tables, a position gets the same scores on every machine.
    const analysis = await engine.run('analyse', { ...request, tables: 0 }, { signal });
    signal.throwIfAborted();
    return analysis;
  };
  let searches = 0;
  let savedAt = Date.now();
  try {
    const growing = grow(graph, { ...share, depth, breadth, analyse });
    while (searches < flags.searches && !(await growing.next()).done) {
      showStatus(`${++searches} of ${flags.searches} searches`);
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      saveBook(output, graph);
      savedAt = Date.now();
    }
    showStatus('');
    if (searches < flags.searches) warn('Every line that is left is as good as decided.');
  } catch (error) {
    if (!signal.aborted) throw error;
    showStatus('');
    warn('Stopped. What was searched is saved, and --resume goes on from it.');
  } finally {
    engine.close();
    saveBook(output, graph);
  }
  print(`${output} has ${graph.entries.size} positions, ${graph.entries.size - size} of them new.`);
}

export function addDeepen(parent: Command): void {
  const command = parent
    .command('deepen')
    .description('grow the book below a position, or below the ballots, into a file of your own');
  addPositionOptions(command, checkersCli)
    .addOption(
      new Option('--ballots <count>', 'grow below the most one-sided ballots instead: 174 for all')
        .argParser(integer(1, BALLOTS.length))
        .conflicts(['moves', 'fen', 'record', 'ply']),
    )
    .requiredOption('--output <file>', 'the new book, saved every ten seconds')
    .option('--resume', 'add to the book that is in --output')
    .option('--book <file>', 'start from this book, not the shipped one')
    .addOption(new Option('--empty', 'start from no book').conflicts('book'))
    .option('--searches <count>', 'how many positions to search', integer(1), DEFAULT_SEARCHES)
    .option('--depth <plies>', 'the depth of each search', integer(1, MAX_DEPTH), DEFAULT_DEPTH)
    .option(
      '--breadth <points>',
      'more tries more side lines; 0 follows the best play alone',
      integer(0, MOST_BREADTH),
      DEFAULT_BREADTH,
    )
    .option('--shard <i/n>', 'do only part I of N; "book merge" joins the parts', parseShard);
  addExample(command, 'plybench checkers book deepen --moves "11-15 23-19" --output my.book');
  command.action(deepen);
}
