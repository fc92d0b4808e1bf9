import type { Command } from 'commander';
import { checkers } from '../../../games/checkers/rules/game.js';
import {
  describeSides,
  EXACT_PIECES,
  FEWEST_PIECES,
} from '../../../games/checkers/tables/material.js';
import {
  totalsOf,
  type SliceStats,
  type ResultCounts,
} from '../../../games/checkers/tables/stats.js';
import type { BuildProgress, TableTasks } from '../../../games/checkers/tables/tasks.js';
import type { EngineKind } from '../../../game/engine.js';
import { MAX_TABLE_PIECES, MAX_THREADS } from '../../../base/limits.js';
import { InputError } from '../../../base/errors.js';
import type { Shard } from '../../../runs/job.js';
import { EngineClient } from '../../../worker/client.js';
import { cacheFolder } from '../../../worker/platform/node-cache.js';
import { EXIT } from '../../failure.js';
import { interruptSignal } from '../../interrupt.js';
import { parseShard } from '../../jobs/options.js';
import { addExample, engineOption, integer } from '../../options.js';
import { formatTable, print, printJson, showStatus, warn } from '../../output.js';
import { exportTables } from './offer.js';

interface Flags {
  readonly pieces?: number;
  readonly threads?: number;
  readonly shard?: Shard;
  readonly engine?: EngineKind;
  readonly json?: boolean;
}

/** Where a line cannot be rewritten, progress is a new line after each of these steps. */
const LOGGED_PERCENT = 10;

function progressPrinter(): (progress: BuildProgress) => void {
  let logged = -Infinity;
  return ({ done, slice }) => {
    const percent = Math.floor(done * 100);
    const text = `${percent}%  ${describeSides(slice).join(' against ')}`;
    if (process.stderr.isTTY) showStatus(text);
    else if (percent >= logged + LOGGED_PERCENT) {
      logged = percent;
      warn(text);
    }
  };
}

async function build({ pieces = EXACT_PIECES, threads, shard, engine }: Flags): Promise<void> {
  if (shard && pieces <= EXACT_PIECES)
    throw new InputError(`--shard needs more than ${EXACT_PIECES} pieces`);
  const client = new EngineClient<TableTasks>(checkers.id, { engine });
  const options = { signal: interruptSignal(), onProgress: progressPrinter() };
  const { complete, builtPieces, ms, notes } = await client
    .run('buildTables', { pieces, threads, shard, mustSave: true }, options)
    .finally(() => showStatus(''));
  notes.forEach((note) => warn(note));
  const seconds = (ms / 1000).toFixed(1);
  const where = `${cacheFolder()} (${seconds} s)`;
  if (!complete)
    warn('Stopped. The finished slices are saved, and the same command carries on from them.');
  else if (builtPieces >= pieces) print(`Tables of up to ${pieces} pieces are in ${where}.`);
  else
    print(
      `This shard is in ${where}. Copy the others' files there, and build again without --shard.`,
    );
}

async function verify({ pieces, threads, shard, engine, json }: Flags): Promise<void> {
  const client = new EngineClient<TableTasks>(checkers.id, { engine });
  const options = { signal: interruptSignal(), onProgress: progressPrinter() };
  const result = await client
    .run('verifyTables', { pieces, threads, shard }, options)
    .finally(() => showStatus(''));
  const { counts, faults, complete, ms, notes } = result;
  notes.forEach((note) => warn(note));
  if (faults.length > 0) process.exitCode = EXIT.someFailed;
  if (json) return printJson({ valid: complete && faults.length === 0, ...result });

  const rows = counts.map((count) => Object.values(count).map((each) => each.toLocaleString('en')));
  print(formatTable([['pieces', 'checked', 'all of one side', 'in all'], ...rows]));
  faults.forEach((fault) => print(`${fault}.`));
  if (faults.length > 0)
    print(`Delete those files from ${cacheFolder()}, and build the tables again.`);
  else if (complete) print(`Each agrees with its successors (${(ms / 1000).toFixed(1)} s).`);
  if (!complete) warn('Stopped before every position was checked.');
}

function tallyCells({ win, loss, draw, longestWin }: ResultCounts): string[] {
  return [win, loss, draw, longestWin].map((count) => count?.toLocaleString('en') ?? '-');
}

function sliceCells(slice: SliceStats): string[] {
  if (!slice.slowestWinFen) return [...tallyCells(slice), slice.longestWinFen ?? ''];
  return [...tallyCells(slice).slice(0, -1), `${slice.kingMoves}*`, slice.slowestWinFen];
}

function describeStats(slices: readonly SliceStats[]): string {
  const rows = [['to move', 'against', 'wins', 'losses', 'draws', 'longest win', 'from']];
  for (const [pieces, total] of Object.entries(totalsOf(slices))) {
    for (const slice of slices.filter((each) => each.pieces === Number(pieces))) {
      rows.push([...describeSides(slice), ...sliceCells(slice)]);
    }
    rows.push([`all of ${pieces} pieces`, '', ...tallyCells(total)], []);
  }
  const starred = slices.some((slice) => slice.slowestWinFen)
    ? "\n* The winner's king moves before a capture or a man's move."
    : '';
  return `${formatTable(rows)}\nLengths are in plies. The tables ignore the 40-move rule.${starred}`;
}

async function stats({ pieces, engine, json }: Flags): Promise<void> {
  const client = new EngineClient<TableTasks>(checkers.id, { engine });
  const result = await client.run('tableStats', { pieces }, { signal: interruptSignal() });
  const { builtPieces, slices, complete, notes } = result;
  notes.forEach((note) => warn(note));
  if (json) printJson({ builtPieces, complete, totals: totalsOf(slices), slices });
  else print(describeStats(slices));
  if (!complete) warn('Stopped before every slice was counted.');
}

function addDivision(command: Command): Command {
  const above = `above ${EXACT_PIECES} pieces`;
  return command
    .option(
      '--threads <count>',
      `threads to work on, ${above} (default: 1)`,
      integer(1, MAX_THREADS),
    )
    .option('--shard <i/n>', `do only part I of N, ${above}`, parseShard)
    .addOption(engineOption());
}

export function addTables(parent: Command): void {
  const tables = parent.command('tables').description('build and inspect the endgame tables');
  const pieces = integer(FEWEST_PIECES, MAX_TABLE_PIECES);
  const builtByDefault = 'the most pieces on the board (default: all that are built)';
  const buildExample = 'plybench checkers tables build --pieces 5';
  const statsExample = 'plybench checkers tables stats --pieces 3';
  addExample(tables, buildExample, statsExample);

  const build6Example = 'plybench checkers tables build --pieces 6 --threads 2';
  const building = addExample(tables.command('build'), buildExample, build6Example)
    .description('build the tables and keep them in the cache; after a stop it carries on')
    .option('--pieces <count>', 'the most pieces on the board', pieces, EXACT_PIECES);
  addDivision(building).action(build);

  const verifying = addExample(
    tables.command('verify'),
    'plybench checkers tables verify --pieces 4',
  )
    .description('check every position of the tables against its successors')
    .option('--pieces <count>', builtByDefault, pieces);
  addDivision(verifying).option('--json', 'print JSON').action(verify);

  addExample(tables.command('stats'), statsExample)
    .description("give each material slice's wins, losses, draws and longest win")
    .option('--pieces <count>', builtByDefault, pieces)
    .addOption(engineOption())
    .option('--json', 'print JSON')
    .action(stats);

  addExample(tables.command('export'), 'plybench checkers tables export site/tables')
    .description('copy the built tables into the folder "tables" of a static site, for its pages')
    .argument('<folder>', 'where to put them')
    .action(async (folder: string) =>
      print(`${await exportTables(folder)} files are in ${folder}.`),
    );
}
