// What the commands of the solvers share: their options, and their progress.
import { Option, type Command } from 'commander';
import { InputError } from '../base/errors.js';
import { MAX_MEMORY_MB, MAX_SEED, MAX_THREADS } from '../base/limits.js';
import type { Limits } from '../game/analysis.js';
import { describeCount } from '../study/describe.js';
import { addLimitOptions, engineOption, integer, limitsOf } from './options.js';
import type { SearchFlags } from './options.js';
import { showStatus, warn } from './output.js';

/** Where standard error is no terminal, progress is a line this often. */
const LOG_INTERVAL_MS = 10_000;

interface Effort {
  readonly nodes: number;
  readonly ms: number;
}

export function addSolverOptions(command: Command, defaultMemory = '128'): Command {
  return (
    addLimitOptions(command)
      .option('--threads <count>', 'threads to search on (default: 1)', integer(1, MAX_THREADS))
      .option(
        '--memory <mb>',
        `the cap on the solver's memory (default: ${defaultMemory})`,
        integer(1, MAX_MEMORY_MB),
      )
      .addOption(engineOption())
      // All game commands take it, but a proof needs no chance.
      .addOption(new Option('--seed <number>').argParser(integer(0, MAX_SEED)).hideHelp())
  );
}

export function solverSettings(
  flags: SearchFlags,
): Limits & { threads?: number; memoryMb?: number } {
  if (flags.engine === 'ts') {
    throw new InputError('only the wasm engine can solve: leave out --engine ts');
  }
  return { ...limitsOf(flags), threads: flags.threads, memoryMb: flags.memory };
}

/** Tells the effort so far, and then the `details`. */
export function progressReporter<Progress extends Effort>(
  details: (progress: Progress) => string[] = () => [],
): (progress: Progress) => void {
  let loggedAt = 0;
  return (progress) => {
    const { nodes, ms } = progress;
    const effort = `Solving: ${describeCount(nodes)} nodes in ${Math.floor(ms / 1000)} s`;
    const text = [effort, ...details(progress)].join(', ');
    if (process.stderr.isTTY) showStatus(text);
    else if (ms >= loggedAt + LOG_INTERVAL_MS) {
      loggedAt = ms;
      warn(text);
    }
  };
}

export function withRoundedTime<Result extends Effort>(result: Result): Result {
  return { ...result, ms: Math.round(result.ms * 100) / 100 };
}
