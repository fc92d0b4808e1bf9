import type { Command } from 'commander';
import { checkers } from '../../../games/checkers/rules/game.js';
import { describeSides, FEWEST_PIECES } from '../../../games/checkers/tables/material.js';
import {
  totalsOf,
  type SliceStats,
  type ResultCounts,
} from '../../../games/checkers/tables/stats.js';
import type { BuildProgress, TableTasks } from '../../../games/checkers/tables/tasks.js';
import type { EngineKind } from '../../../game/engine.js';
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import { EngineClient } from '../../../worker/client.js';
import { cacheFolder } from '../../../worker/platform/node-cache.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, engineOption, integer } from '../../options.js';
import { formatTable, print, printJson, showStatus, warn } from '../../output.js';

interface Flags {
  readonly pieces?: number;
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

async function build({ pieces = MAX_TABLE_PIECES, engine }: Flags): Promise<void> {
  const client = new EngineClient<TableTasks>(checkers.id, { engine });
  const options = { signal: interruptSignal(), onProgress: progressPrinter() };
  const { complete, ms, notes } = await client
    .run('buildTables', { pieces, mustSave: true }, options)
    .finally(() => showStatus(''));
  notes.forEach((note) => warn(note));
  const seconds = (ms / 1000).toFixed(1);
  if (complete) print(`Tables of up to ${pieces} pieces are in ${cacheFolder()} (${seconds} s).`);
  else warn('Stopped. The finished slices are saved, and the same command carries on from them.');
}

function tallyCells({ win, loss, draw, longestWin }: ResultCounts): string[] {
  return [win, loss, draw, longestWin].map((count) => count?.toLocaleString('en') ?? '-');
}

function describeStats(slices: readonly SliceStats[]): string {
  const rows = [['to move', 'against', 'wins', 'losses', 'draws', 'longest win', 'from']];
  for (const [pieces, total] of Object.entries(totalsOf(slices))) {
    for (const slice of slices.filter((each) => each.pieces === Number(pieces))) {
      rows.push([...describeSides(slice), ...tallyCells(slice), slice.longestWinFen ?? '']);
    }
    rows.push([`all of ${pieces} pieces`, '', ...tallyCells(total)], []);
  }
  return `${formatTable(rows)}\nLengths are in plies. The tables ignore the 40-move rule.`;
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

export function addTables(parent: Command): void {
  const tables = parent.command('tables').description('build and inspect the endgame tables');
  const pieces = integer(FEWEST_PIECES, MAX_TABLE_PIECES);
  const buildExample = 'plybench checkers tables build --pieces 5';
  const statsExample = 'plybench checkers tables stats --pieces 3';
  addExample(tables, buildExample, statsExample);

  addExample(tables.command('build'), buildExample)
    .description('build the tables and keep them in the cache; after a stop it carries on')
    .option('--pieces <count>', 'the most pieces on the board', pieces, MAX_TABLE_PIECES)
    .addOption(engineOption())
    .action(build);

  addExample(tables.command('stats'), statsExample)
    .description("give each material slice's wins, losses, draws and longest win")
    .option(
      '--pieces <count>',
      'the most pieces on the board (default: all that are built)',
      pieces,
    )
    .addOption(engineOption())
    .option('--json', 'print JSON')
    .action(stats);
}
