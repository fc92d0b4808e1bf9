import { Option, type Command } from 'commander';
import { MAX_MEMORY_MB, MAX_SEED, MAX_THREADS } from '../../../base/limits.js';
import { describeOutcome } from '../../../game/game.js';
import { gomoku } from '../../../games/gomoku/rules/game.js';
import type { GomokuPosition } from '../../../games/gomoku/rules/position.js';
import type { GomokuTasks, Solution } from '../../../games/gomoku/tasks.js';
import { describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../input.js';
import { interruptSignal } from '../../interrupt.js';
import {
  addExample,
  addLimitOptions,
  engineOption,
  integer,
  limitsOf,
  type SearchFlags,
} from '../../options.js';
import { print, printJson, showStatus } from '../../output.js';
import { gomokuCli } from './cli-game.js';

interface Flags extends PositionFlags, SearchFlags {
  readonly all?: boolean;
  readonly json?: boolean;
}

function verdictOf(mover: string, { winner, bestMove }: Solution): string {
  if (!winner) return `${mover} to move. Unknown: the search ended before a proof.`;
  if (winner === 'draw') return `${mover} to move draws with ${bestMove}.`;
  if (winner === mover.toLowerCase()) return `${mover} to move wins with ${bestMove}.`;
  return `${mover} to move loses. A stubborn move is ${bestMove}.`;
}

function describeSolution(position: GomokuPosition, solution: Solution): string[] {
  const outcome = gomoku.outcome(position);
  if (outcome) return [`The game is over: ${describeOutcome(gomoku, outcome)}.`];
  const { winningMoves, line } = solution;
  const all = winningMoves ? winningMoves.join(' ') || 'none' : 'not all are known';
  return [
    verdictOf(gomoku.sides[position.toMove], solution),
    ...(line.length > 1 ? [`One line: ${line.join(' ')}`] : []),
    ...(winningMoves === undefined ? [] : [`Winning moves: ${all}`]),
    describeEffort(solution),
  ];
}

async function solve(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(gomokuCli, input, flags);
  const { all, threads, memory: memoryMb, engine } = flags;
  const showProgress = (progress: Solution): void =>
    showStatus(`Solving: ${describeEffort(progress)}`);
  const solution = await new EngineClient<GomokuTasks>(gomoku.id, { engine }).run(
    'solve',
    { position, all, threads, memoryMb, ...limitsOf(flags) },
    { signal: interruptSignal(), onProgress: process.stderr.isTTY ? showProgress : undefined },
  );
  showStatus('');
  if (flags.json) printJson({ ...solution, ms: Math.round(solution.ms * 100) / 100 });
  else print([gomoku.draw(position), '', ...describeSolution(position, solution)].join('\n'));
}

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('prove a win, a loss or a draw (to the end unless a limit is given)');
  addPositionOptions(command, gomokuCli).option('--all', 'find every winning move');
  addLimitOptions(command)
    .option('--threads <count>', 'threads to search on (default: 1)', integer(1, MAX_THREADS))
    .option('--memory <mb>', 'the cap on the table (default: 64)', integer(1, MAX_MEMORY_MB))
    .addOption(engineOption())
    // All game commands take it, but a proof needs no chance.
    .addOption(new Option('--seed <number>').argParser(integer(0, MAX_SEED)).hideHelp())
    .option('--json', 'print JSON');
  addExample(command, 'plybench gomoku solve --size 5 --row 4').action(solve);
}
