// From the options of a match to a description of each of its two engines.
import { Command, CommanderError } from 'commander';
import { basename } from 'node:path';
import { InputError, messageOf } from '../../base/errors.js';
import type { Entrant } from '../../runs/match/entrant.js';
import { SEATS, type Seat } from '../../runs/match/referee.js';
import { addBookOption, bookFileOf } from '../book.js';
import type { CliGame } from '../cli-game.js';
import {
  addEngineOptions,
  addLimitOptions,
  limitsOf,
  searchOptionsOf,
  type SearchFlags,
} from '../options.js';
import { splitWords } from '../words.js';

const DEFAULT_LIMITS = { timeMs: 100 };

export type EntrantFlags = SearchFlags & {
  readonly [Name in Seat | `${Seat}Command` | `${Seat}Name`]?: string;
} & { readonly [Name in `${Seat}Setup`]?: string[] } & { readonly reuse?: boolean };

export function addSearchOptions(command: Command, cli: CliGame): Command {
  return addBookOption(addEngineOptions(addLimitOptions(command), cli), cli).option(
    '--no-reuse',
    'start each search afresh, without the tree or table of the move before',
  );
}

export function addEntrantOptions(command: Command, seat: Seat, protocol: string): void {
  const title = seat.toUpperCase();
  command
    .option(`--${seat} <options>`, `search options for ${title} alone, as "--nodes 5000 --level 3"`)
    .option(`--${seat}-command <command>`, `${title} is this ${protocol} program, not our engine`)
    .option(
      `--${seat}-setup <line>`,
      `send it this ${protocol} line when it starts (repeatable)`,
      (line: string, lines: string[] = []) => [...lines, line],
    )
    .option(`--${seat}-name <name>`, `what to call ${title}`);
}

/** Only the options that `text` itself sets. */
function parseOwnOptions(cli: CliGame, text: string): SearchFlags & { reuse?: boolean } {
  const parser = addSearchOptions(new Command(), cli)
    .helpOption(false)
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .parse(splitWords(text), { from: 'user' });
  const options = Object.entries(parser.opts());
  return Object.fromEntries(options.filter(([key]) => parser.getOptionValueSource(key) === 'cli'));
}

function blame<Value>(option: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const isStray = error instanceof CommanderError && error.code === 'commander.excessArguments';
    const cause = isStray
      ? `it takes search options; give a program with ${option}-command`
      : messageOf(error).replace(/^error: /, '');
    throw new InputError(`${option}: ${cause}`);
  }
}

function entrantOf(
  cli: CliGame,
  passed: readonly string[],
  seat: Seat,
  flags: EntrantFlags,
): Entrant {
  const { [seat]: options = '', [`${seat}Command` as const]: commandText } = flags;
  const own = blame(`--${seat}`, () => parseOwnOptions(cli, options));
  const setup = flags[`${seat}Setup`] ?? [];
  const given = flags[`${seat}Name`];
  const limits = limitsOf(own, limitsOf(flags));

  if (commandText === undefined) {
    if (setup.length > 0) throw new InputError(`--${seat}-setup needs --${seat}-command`);
    const merged = {
      ...flags,
      ...own,
      time: limits.timeMs,
      depth: limits.depth,
      nodes: limits.nodes,
    };
    const search = { ...searchOptionsOf(merged, DEFAULT_LIMITS), reuse: merged.reuse };
    const name = given ?? `plybench ${options}`.trim();
    return {
      name,
      command: null,
      setup,
      engine: merged.engine,
      search,
      bookFile: bookFileOf(merged),
    };
  }

  const command = blame(`--${seat}-command`, () => splitWords(commandText));
  if (!command[0]) throw new InputError(`--${seat}-command is empty`);
  if (Object.keys(own).some((option) => !passed.includes(option))) {
    const only = passed.map((option) => `--${option}`).join(', ');
    throw new InputError(
      `--${seat}: an outside engine can be told only ${only}: use --${seat}-setup`,
    );
  }
  if (setup.some((line) => line.trim() === '' || /[\r\n]/.test(line))) {
    throw new InputError(`each --${seat}-setup must be one line`);
  }
  const name = given ?? command.map((word) => basename(word)).join(' ');
  return { name, command, setup, search: limitsOf(own, limitsOf(flags, DEFAULT_LIMITS)) };
}

/** `passed` are the limits that an outside engine's protocol can pass on. */
export function entrantsOf(
  cli: CliGame,
  passed: readonly string[],
  flags: EntrantFlags,
): Record<Seat, Entrant> {
  const [a, b] = SEATS.map((seat) => entrantOf(cli, passed, seat, flags));
  if (a.name !== b.name) return { a, b };
  return { a: { ...a, name: `${a.name} (A)` }, b: { ...b, name: `${b.name} (B)` } };
}
