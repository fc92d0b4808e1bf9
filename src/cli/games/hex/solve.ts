// `hex solve` and `hex openings`.
import { Option, type Command } from 'commander';
import { describeCount, describeEffort } from '../../../study/describe.js';
import { InputError } from '../../../base/errors.js';
import { describeOutcome, type Move } from '../../../game/game.js';
import { MAX_MEMORY_MB, MAX_SEED, MAX_THREADS } from '../../../base/limits.js';
import { drawGrid } from '../../../games/hex/rules/draw.js';
import { hex } from '../../../games/hex/rules/game.js';
import { cellName, type HexPosition } from '../../../games/hex/rules/position.js';
import type { HexSolverTasks, Solution } from '../../../games/hex/tasks.js';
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
import { print, printJson, showStatus, warn } from '../../output.js';
import { hexCli } from './cli-game.js';

/** Where standard error is no terminal, progress is a line this often. */
const LOG_INTERVAL_MS = 10_000;
const MARKS = { win: 'X', loss: '.', unknown: '?' };

interface Flags extends PositionFlags, SearchFlags {
  readonly all?: boolean;
  readonly json?: boolean;
}

function progressReporter(position: HexPosition): (progress: Solution) => void {
  const moveCount = hex.legalMoves(position).length;
  let loggedAt = 0;
  return ({ nodes, ms, decided }) => {
    const moves = decided ? `, ${Object.keys(decided).length} of ${moveCount} moves decided` : '';
    const text = `Solving: ${describeCount(nodes)} nodes in ${Math.floor(ms / 1000)} s${moves}`;
    if (process.stderr.isTTY) showStatus(text);
    else if (ms >= loggedAt + LOG_INTERVAL_MS) {
      loggedAt = ms;
      warn(text);
    }
  };
}

async function runSolver(position: HexPosition, flags: Flags): Promise<Solution> {
  if (flags.engine === 'ts')
    throw new InputError('only the wasm engine can solve: leave out --engine ts');
  const solution = await new EngineClient<HexSolverTasks>(hex.id).run(
    'solve',
    { position, all: flags.all, memoryMb: flags.memory, ...limitsOf(flags) },
    { signal: interruptSignal(), onProgress: progressReporter(position) },
  );
  showStatus('');
  return { ...solution, ms: Math.round(solution.ms * 100) / 100 };
}

function movesWith({ decided = {} }: Solution, position: HexPosition, result?: string): Move[] {
  return hex.legalMoves(position).filter((move) => decided[move] === result);
}

function list(moves: readonly Move[]): string {
  return moves.join(' ') || 'none';
}

function describeSolution(position: HexPosition, solution: Solution): string[] {
  const outcome = hex.outcome(position);
  if (outcome) return [`The game is over: ${describeOutcome(hex, outcome)}.`];
  const { winner, bestMove, winningMoves } = solution;
  const mover = hex.sides[position.toMove];
  const effort = describeEffort(solution);
  if (!winner) return [`${mover} to move. Unknown: the search ended before a proof.`, effort];

  const wins = winner === mover.toLowerCase();
  const lines = [
    wins
      ? `${mover} to move wins with ${bestMove}.`
      : `${mover} to move loses. The most stubborn move is ${bestMove}.`,
  ];
  if (winningMoves) lines.push(`Winning moves: ${list(winningMoves)}`);
  if (winningMoves === null) {
    lines.push(`Winning moves so far: ${list(movesWith(solution, position, 'win'))}`);
    lines.push(`Unknown: ${list(movesWith(solution, position, undefined))}`);
  }
  return [...lines, effort];
}

async function solve(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(hexCli, input, flags);
  const solution = await runSolver(position, flags);
  if (flags.json) printJson(solution);
  else print([hex.draw(position), '', ...describeSolution(position, solution)].join('\n'));
}

async function openings(flags: Flags): Promise<void> {
  const position = hex.start({ size: flags.size });
  const solution = await runSolver(position, { ...flags, all: true });
  const { columns, rows } = position;
  const { winningMoves, decided = {}, nodes, ms } = solution;
  // Taking the first stone over wins exactly if that stone wins, unless it has ended the game.
  const winners = movesWith(solution, position, 'win');
  const worthSwapping = winners.filter((move) => !hex.outcome(hex.play(position, move)));
  if (flags.json) {
    const complete = winningMoves !== null;
    return printJson({
      columns,
      rows,
      winningMoves,
      worthSwapping: complete ? worthSwapping : null,
      decided,
      nodes,
      ms,
    });
  }

  const unknown = movesWith(solution, position, undefined);
  const marks = position.cells.map(
    (_, cell) => MARKS[decided[cellName(columns, cell)] ?? 'unknown'],
  );
  print(
    [
      drawGrid(position, marks),
      `Black's first move: X wins, . loses${unknown.length > 0 ? ', ? is unknown' : ''}`,
      '',
      `Winning first moves: ${list(winners)}`,
      ...(unknown.length > 0 ? [`Unknown: ${list(unknown)}`] : []),
      `Worth swapping under the pie rule: ${list(worthSwapping)}`,
      describeEffort(solution),
    ].join('\n'),
  );
}

function addSolverOptions(command: Command): Command {
  return (
    addLimitOptions(command)
      .option(
        '--memory <mb>',
        "the cap on the solver's memory (default: 128)",
        integer(1, MAX_MEMORY_MB),
      )
      .addOption(engineOption())
      // All game commands take these, but a proof needs no chance and is found on one thread.
      .addOption(new Option('--threads <count>').argParser(integer(1, MAX_THREADS)).hideHelp())
      .addOption(new Option('--seed <number>').argParser(integer(0, MAX_SEED)).hideHelp())
      .option('--json', 'print JSON')
  );
}

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('prove who wins (to the end unless a limit is given)');
  addPositionOptions(command, hexCli).option('--all', 'find every winning move');
  addExample(addSolverOptions(command), `plybench hex solve ${hexCli.example} --all`).action(solve);
}

export function addOpenings(parent: Command): void {
  const command = parent
    .command('openings')
    .description('map the winning first moves, which are those worth swapping')
    .requiredOption('--size <size>', 'the board: N or COLUMNSxROWS');
  addExample(addSolverOptions(command), 'plybench hex openings --size 6').action(openings);
}
