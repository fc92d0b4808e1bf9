// What `hex htp` and `checkers hub` have in common.
import type { Command } from 'commander';
import type { SearchOptions } from '../../game/analysis.js';
import { InputError, quote, requireInteger } from '../../base/errors.js';
import { MAX_TIMEOUT_MS } from '../../base/limits.js';
import type { CliGame } from '../cli-game.js';
import { addEngineOptions, addLimitOptions, type SearchFlags } from '../options.js';

export const DEFAULT_LIMITS = { timeMs: 1000 };

export interface ProtocolFlags extends SearchFlags {
  readonly reuse?: boolean;
}

export function addProtocolOptions(command: Command, cli: CliGame): Command {
  return addEngineOptions(addLimitOptions(command), cli)
    .option('--reuse', 'build on the previous search, even under a depth or node limit')
    .option('--no-reuse', 'start every search afresh');
}

/** Unless told otherwise, a search with a depth or node limit starts afresh, and so can be repeated. */
export function shouldReuse({ reuse, depth, nodes }: SearchOptions): boolean {
  return reuse ?? (depth === undefined && nodes === undefined);
}

/** Both protocols give times in seconds. */
export function parseSecondsAsMs(name: string, text = ''): number {
  const ms = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) * 1000 : NaN;
  if (ms <= MAX_TIMEOUT_MS) return ms;
  const most = Math.floor(MAX_TIMEOUT_MS / 1000);
  throw new InputError(`${name} must be from 0 to ${most} seconds, not ${quote(text)}`);
}

export function parseWhole(name: string, text: string, least: number, most: number): number {
  return requireInteger(name, /^\d+$/.test(text) ? Number(text) : text, least, most);
}

export function parseSwitch(name: string, text = ''): boolean {
  if (/^(1|true|0|false)$/i.test(text)) return /^[1t]/i.test(text);
  throw new InputError(`${name} must be true or false (1 or 0), not ${quote(text)}`);
}
