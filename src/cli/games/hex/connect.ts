// `hex connect`.
import type { Command } from 'commander';
import { drawGrid, SYMBOLS } from '../../../games/hex/rules/draw.js';
import { hex, parseCell } from '../../../games/hex/rules/game.js';
import { BLACK, cellName, type HexPosition } from '../../../games/hex/rules/position.js';
import type { Connectedness, HexSolverTasks } from '../../../games/hex/tasks.js';
import { describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../input.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, type SearchFlags } from '../../options.js';
import { print, printJson, showStatus } from '../../output.js';
import { hexCli } from './cli-game.js';
import { listMoves } from './solve.js';
import { addSolverOptions, progressReporter, solverSettings } from '../../solver-options.js';
import { withRoundedTime } from '../../solver-options.js';

const CARRIER_MARK = '+';

interface Flags extends PositionFlags, SearchFlags {
  readonly from: string;
  readonly to: string;
  readonly within?: string;
  readonly json?: boolean;
}

function describeAnswer(
  position: HexPosition,
  { from, to }: Flags,
  answer: Connectedness,
): string[] {
  const { connected, carrier, replies, cut } = answer;
  const opponent = position.cells[parseCell(position, from)] === BLACK ? 'White' : 'Black';
  if (connected === null) return ['Unknown: the search ended before a proof.'];
  if (!carrier) {
    const how = cut ? `${opponent} cuts at ${cut}` : 'it is cut off already';
    return [`${from} is not connected to ${to}: ${how}.`];
  }
  const byReply = new Map<string, string[]>();
  for (const [move, reply] of Object.entries(replies)) {
    byReply.set(reply, [...(byReply.get(reply) ?? []), move]);
  }
  return [
    `${from} is connected to ${to}, even with ${opponent} to move.`,
    `Carrier (${CARRIER_MARK}): ${listMoves(carrier)}`,
    ...[...byReply].map(([reply, moves]) => `  ${reply} answers ${listMoves(moves)}`),
  ];
}

async function connect(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(hexCli, input, flags);
  const within = flags.within?.split(/[\s,]+/).filter(Boolean);
  const answer = await new EngineClient<HexSolverTasks>(hex.id).run(
    'connect',
    { position, from: flags.from, to: flags.to, within, ...solverSettings(flags) },
    { signal: interruptSignal(), onProgress: progressReporter() },
  );
  showStatus('');
  if (flags.json) return printJson(withRoundedTime(answer));
  const marks = position.cells.map((stone, cell) =>
    answer.carrier?.includes(cellName(position.columns, cell)) ? CARRIER_MARK : SYMBOLS[stone],
  );
  const lines = describeAnswer(position, flags, answer);
  print([drawGrid(position, marks), '', ...lines, describeEffort(answer)].join('\n'));
}

export function addConnect(parent: Command): void {
  const command = parent
    .command('connect')
    .description('prove whether a stone is connected to another or to an edge, moving second');
  addPositionOptions(command, hexCli)
    .requiredOption('--from <cell>', 'a stone')
    .requiredOption('--to <end>', 'a stone of its colour, or top, bottom, left or right')
    .option(
      '--within <cells>',
      'the empty cells that it may use, or regions as c1:j5 (default: all)',
    );
  addSolverOptions(command).option('--json', 'print JSON');
  addExample(command, 'plybench hex connect --size 19 --moves j5 --from j5 --to top').action(
    connect,
  );
}
