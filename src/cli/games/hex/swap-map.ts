// `hex swap-map`.
import type { Command } from 'commander';
import { hex } from '../../../games/hex/rules/game.js';
import { cellName, type HexPosition } from '../../../games/hex/rules/position.js';
import type { HexAnalysis, HexTasks, SwapMap } from '../../../games/hex/tasks.js';
import { describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { interruptSignal } from '../../interrupt.js';
import {
  addEngineOptions,
  addExample,
  addLimitOptions,
  searchOptionsOf,
  type SearchFlags,
} from '../../options.js';
import { print, printJson, showStatus } from '../../output.js';
import { hexCli } from './cli-game.js';

const DEFAULT_LIMITS = { timeMs: 10_000 };
const PROOF_MARKS = { win: 'W', loss: 'L' };
/** The characters that a cell takes. Each row is set in by half of that. */
const CELL_WIDTH = 4;

interface Flags extends SearchFlags {
  readonly size: string;
  readonly json?: boolean;
}

function drawMap({ columns, rows }: HexPosition, { winRates, proven }: SwapMap): string {
  const markOf = (move: string): string => {
    if (move in proven) return PROOF_MARKS[proven[move]];
    return move in winRates
      ? String(Math.min(99, Math.max(1, Math.round(100 * winRates[move]))))
      : '?';
  };
  const line = (row: number, head: string, mark: (move: string) => string): string => {
    const moves = Array.from({ length: columns }, (_, x) => cellName(columns, row * columns + x));
    const marks = moves.map((move) => mark(move).padStart(CELL_WIDTH));
    return head.padStart(2 + (row * CELL_WIDTH) / 2) + marks.join('');
  };
  const lines = Array.from({ length: rows }, (_, row) => line(row, String(row + 1), markOf));
  return [line(0, '', (move) => move[0]), ...lines].join('\n');
}

function showProgress(analysis: HexAnalysis): void {
  showStatus(`${describeEffort(analysis)}, fairest: ${analysis.swapMap!.fairest.join(' ')}`);
}

async function swapMap(flags: Flags): Promise<void> {
  const position = hex.start({ size: flags.size, swap: true });
  const analysis = await new EngineClient<HexTasks>(hex.id, { engine: flags.engine }).run(
    'analyse',
    { position, ...searchOptionsOf(flags, DEFAULT_LIMITS) },
    { signal: interruptSignal(), onProgress: process.stderr.isTTY ? showProgress : undefined },
  );
  showStatus('');
  const { nodes, ms, doubt } = analysis;
  const map = analysis.swapMap!;
  if (flags.json) return printJson({ ...map, nodes, ms: Math.round(ms), doubt });
  print(
    [
      drawMap(position, map),
      "Black's win rate in % if the first move is not swapped. W is a proven win, L a proven loss.",
      '',
      `Fairest: ${map.fairest.join(' ')}`,
      describeEffort(analysis),
      ...(doubt ? [`A weak estimate: ${doubt}.`] : []),
    ].join('\n'),
  );
}

export function addSwapMap(parent: Command): void {
  const command = parent
    .command('swap-map')
    .description('estimate the win rate of every first move (10 s unless a limit is given)')
    .option('--size <size>', 'the board: N or COLUMNSxROWS', '11');
  addEngineOptions(addLimitOptions(command), hexCli).option('--json', 'print JSON');
  addExample(command, 'plybench hex swap-map --size 13 --time 60000').action(swapMap);
}
