import type { Command } from 'commander';
import { describeOutcome } from '../../../game/game.js';
import { checkers } from '../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import type { CheckersSolution, SolverTasks } from '../../../games/checkers/solver/tasks.js';
import { describeBounds } from '../../../games/checkers/solver/wording.js';
import { describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../input.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, type SearchFlags } from '../../options.js';
import { print, printJson, showStatus } from '../../output.js';
import {
  addSolverOptions,
  progressReporter,
  solverSettings,
  withRoundedTime,
} from '../../solver-options.js';
import { checkersCli } from './cli-game.js';

interface Flags extends PositionFlags, SearchFlags {
  readonly json?: boolean;
}

function describeSolution(position: CheckersPosition, solution: CheckersSolution): string[] {
  const outcome = checkers.outcome(position);
  if (outcome) return [`The game is over: ${describeOutcome(checkers, outcome)}.`];
  const { result, line, rules, notes } = solution;
  const proved = describeBounds(position.toMove, solution);
  const verdict = !proved
    ? 'Unknown: the search ended before a proof.'
    : `${proved}.${result ? '' : ' The search ended before the other half of a proof.'}`;
  return [
    `${checkers.sides[position.toMove]} to move. ${verdict}`,
    ...(line.length > 0 ? [`Main line: ${line.join(' ')}`] : []),
    describeEffort(solution),
    ...(proved ? [rules] : []),
    ...notes,
  ];
}

async function solve(input: string | undefined, flags: Flags): Promise<void> {
  const settings = { ...solverSettings(flags), tables: flags.tables };
  const position = await readPosition(checkersCli, input, flags);
  const onProgress = progressReporter((progress: CheckersSolution) => {
    const proved = describeBounds(position.toMove, progress);
    return proved ? [proved] : [];
  });
  const solution = await new EngineClient<SolverTasks>(checkers.id).run(
    'solve',
    { position, ...settings },
    { signal: interruptSignal(), onProgress },
  );
  showStatus('');
  if (flags.json) printJson(withRoundedTime(solution));
  else print([checkers.draw(position), '', ...describeSolution(position, solution)].join('\n'));
}

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('prove a win, a loss or a draw (to the end unless a limit is given)');
  addSolverOptions(addPositionOptions(command, checkersCli), '512, and the tables');
  for (const option of checkersCli.searchOptions?.() ?? []) command.addOption(option);
  command.option('--json', 'print JSON');
  addExample(
    command,
    'plybench checkers solve "W:W30,K31,K32:B21,K22,K23,K28" --time 10000',
  ).action(solve);
}
