import type { Command } from 'commander';
import { InputError } from '../../../base/errors.js';
import { MAX_MEMORY_MB } from '../../../base/limits.js';
import type { HexSolverTasks, Solution } from '../../../games/hex/tasks.js';
import type { EngineClient } from '../../../worker/client.js';
import { addBatchTask, type Placed } from '../../jobs/batch.js';
import { engineOption, integer, limitsOf, type SearchFlags } from '../../options.js';
import { hexCli } from './cli-game.js';

function describeSolution(result: Solution & Placed): string {
  const { toMove, winner, bestMove, winningMoves } = result;
  if (!toMove) return `${winner} has won`;
  if (!winner) return 'unknown: the search ended before a proof';
  if (winner !== toMove) return `${toMove} to move loses`;
  return `${toMove} to move wins with ${winningMoves?.join(' ') ?? bestMove}`;
}

export function addBatchSolve(batch: Command): void {
  addBatchTask(batch, hexCli, {
    kind: 'solve',
    description: 'prove who wins each position (to the end unless a limit is given)',
    example: '--size 7 --jobs 4 --output solved.jsonl',
    addOptions: (command) =>
      command
        .option('--all', 'find every winning move')
        .option('--memory <mb>', "the cap on the solver's memory", integer(1, MAX_MEMORY_MB))
        .addOption(engineOption()),
    requestOf(flags: SearchFlags & { all?: boolean }) {
      if (flags.engine === 'ts') throw new InputError('only the wasm engine can solve');
      return { ...limitsOf(flags), all: flags.all, memoryMb: flags.memory };
    },
    async ask(engine: EngineClient<HexSolverTasks>, position, request) {
      const solution = await engine.run('solve', { ...request, position });
      return { ...solution, decided: undefined, ms: Math.round(solution.ms * 100) / 100 };
    },
    describe: describeSolution,
  });
}
