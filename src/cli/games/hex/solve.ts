// `hex solve`, and the run of the solver that `hex openings` shares with it.
import type { Command } from 'commander';
import { resolve } from 'node:path';
import { InputError } from '../../../base/errors.js';
import { replaceFile } from '../../../base/node/files.js';
import { describeOutcome, type Move } from '../../../game/game.js';
import { hex } from '../../../games/hex/rules/game.js';
import type { HexPosition } from '../../../games/hex/rules/position.js';
import type { HexSolverTasks, Solution, SolveProgress } from '../../../games/hex/tasks.js';
import { describeCount, describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../input.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, type SearchFlags } from '../../options.js';
import { print, printJson, showStatus, warn } from '../../output.js';
import { hexCli } from './cli-game.js';
import { addCheckpointOptions, CheckpointFile, checkProofFile } from './solver-files.js';
import type { CheckpointFlags } from './solver-files.js';
import { addSolverOptions, progressReporter, solverSettings } from '../../solver-options.js';
import { withRoundedTime } from '../../solver-options.js';

const LINE_MOVES_SHOWN = 6;

interface Flags extends PositionFlags, SearchFlags, CheckpointFlags {
  readonly all?: boolean;
  readonly proof?: string;
  readonly json?: boolean;
}

function describeProgress(progress: SolveProgress, moveCount: number): string[] {
  const { stage, decided = {}, open, line = [], proof, disproof = 0 } = progress;
  if (stage === 'certificate') return ['writing the certificate'];
  const settled =
    stage === 'moves'
      ? `${Object.keys(decided).length} of ${moveCount} moves decided`
      : open && `${open.length} of ${moveCount} moves open`;
  return [
    settled,
    proof && `pn ${describeCount(proof)} dn ${describeCount(disproof)}`,
    line.slice(0, LINE_MOVES_SHOWN).join(' '),
  ].filter((part) => typeof part === 'string' && part !== '') as string[];
}

/** Runs the solver and has its solution shown. The files come after, as writing them may fail. */
export async function runSolver(
  position: HexPosition,
  flags: Flags,
  show: (solution: Solution) => void,
): Promise<void> {
  const { all, proof } = flags;
  const settings = solverSettings(flags);
  if (proof !== undefined) checkProofFile(proof);
  if (proof && flags.checkpoint && resolve(proof) === resolve(flags.checkpoint)) {
    throw new InputError('--proof and --checkpoint must be different files');
  }
  const file = await CheckpointFile.open(flags, position);
  const moveCount = hex.legalMoves(position).length;
  const report = progressReporter((each: SolveProgress) => describeProgress(each, moveCount));
  const result = await new EngineClient<HexSolverTasks>(hex.id).run(
    'solve',
    { position, all, ...settings, certificate: proof !== undefined, checkpoint: file?.request },
    {
      signal: interruptSignal(),
      onProgress(progress) {
        file?.saveInPassing(progress);
        report(progress);
      },
    },
  );
  showStatus('');
  show(withRoundedTime({ ...result, certificate: undefined, checkpoint: undefined }));
  file?.save(result);
  if (proof && result.certificate) replaceFile(proof, result.certificate);
  else if (proof) warn(`warning: the search ended first, so ${proof} was not written`);
}

export function listMoves(moves: readonly Move[]): string {
  return moves.join(' ') || 'none';
}

function describeSolution(position: HexPosition, solution: Solution): string[] {
  const outcome = hex.outcome(position);
  if (outcome) return [`The game is over: ${describeOutcome(hex, outcome)}.`];
  const { winner, bestMove, winningMoves, decided = {} } = solution;
  const mover = hex.sides[position.toMove];
  const effort = describeEffort(solution);
  if (!winner) return [`${mover} to move. Unknown: the search ended before a proof.`, effort];

  const wins = winner === mover.toLowerCase();
  const lines = [
    wins
      ? `${mover} to move wins with ${bestMove}.`
      : `${mover} to move loses. The most stubborn move is ${bestMove}.`,
  ];
  const movesWith = (result?: string): string =>
    listMoves(hex.legalMoves(position).filter((move) => decided[move] === result));
  if (winningMoves) lines.push(`Winning moves: ${listMoves(winningMoves)}`);
  if (winningMoves === null) {
    lines.push(`Winning moves so far: ${movesWith('win')}`, `Unknown: ${movesWith(undefined)}`);
  }
  return [...lines, effort];
}

async function solve(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(hexCli, input, flags);
  await runSolver(position, flags, (solution) => {
    if (flags.json) printJson(solution);
    else print([hex.draw(position), '', ...describeSolution(position, solution)].join('\n'));
  });
}

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('prove who wins (to the end unless a limit is given)');
  addPositionOptions(command, hexCli).option('--all', 'find every winning move');
  addCheckpointOptions(addSolverOptions(command))
    .option('--proof <file>', 'write a certificate, which "hex verify" checks')
    .option('--json', 'print JSON');
  addExample(
    command,
    `plybench hex solve ${hexCli.example} --all`,
    'plybench hex solve --size 8 --moves d4 --threads 2 --checkpoint d4.checkpoint --proof d4.proof',
  ).action(solve);
}
