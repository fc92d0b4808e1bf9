// The options that the game commands share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Limits, SearchOptions } from '../game/analysis.js';
import type { EngineKind } from '../game/engine.js';
import { MAX_DEPTH, MAX_LEVEL, MAX_MEMORY_MB, MAX_SEED, MAX_THREADS } from '../base/limits.js';
import type { CliGame } from './cli-game.js';

export interface LimitFlags {
  readonly time?: number;
  readonly depth?: number;
  readonly nodes?: number;
}

export interface SearchFlags extends LimitFlags {
  readonly engine?: EngineKind;
  readonly threads?: number;
  readonly seed?: number;
  readonly memory?: number;
  readonly level?: number;
  readonly tables?: number;
  readonly knowledge?: boolean;
  /** A file, where the command has `--book`. */
  readonly book?: boolean | string;
  readonly only?: string[];
}

/** A parser of whole numbers, for an option or an argument. */
export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

export function addExample(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`).join('\n');
  return command.addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${lines}`);
}

export function addLimitOptions(command: Command): Command {
  return command
    .option('--time <ms>', 'search for at most this many milliseconds', integer(0))
    .option('--depth <plies>', 'search to this depth', integer(1, MAX_DEPTH))
    .option('--nodes <count>', 'search at most this many nodes', integer(1));
}

export function engineOption(): Option {
  return new Option('--engine <kind>', 'the engine (default: wasm, where there is one)').choices([
    'wasm',
    'ts',
  ]);
}

/** Which engine searches, and how. */
export function addEngineOptions(command: Command, cli: CliGame): Command {
  command
    .addOption(engineOption())
    .option('--threads <count>', 'threads to search on (default: 1)', integer(1, MAX_THREADS))
    .option('--seed <number>', 'the seed of all chance (default: 1)', integer(0, MAX_SEED))
    .option('--memory <mb>', "the cap on the search's memory", integer(1, MAX_MEMORY_MB))
    .option(
      '--level <level>',
      `1, a beginner, to ${MAX_LEVEL}, full strength`,
      integer(1, MAX_LEVEL),
    );
  if (cli.openBook) command.option('--no-book', 'play without the opening book');
  for (const option of cli.searchOptions?.() ?? []) command.addOption(option);
  return command;
}

/** The limits that were given, or else `fallback`. */
export function limitsOf({ time, depth, nodes }: LimitFlags, fallback: Limits = {}): Limits {
  return (time ?? depth ?? nodes) === undefined ? fallback : { timeMs: time, depth, nodes };
}

export function searchOptionsOf(flags: SearchFlags, fallback?: Limits): SearchOptions {
  const { threads, seed, memory, level, tables, knowledge, book, only } = flags;
  return {
    ...limitsOf(flags, fallback),
    threads,
    seed,
    memoryMb: memory,
    level,
    tables,
    knowledge,
    // Left out unless it is off, as stored results hold a digest of these options.
    book: book === false ? book : undefined,
    only,
  };
}
