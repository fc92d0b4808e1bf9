// Numbers and switches, as the words of an engine protocol give them.
import { InputError, quote, requireInteger } from './errors.js';
import { MAX_TIMEOUT_MS } from './limits.js';

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

export function parseDecimal(name: string, text = ''): number {
  if (DECIMAL.test(text)) return Number(text);
  throw new InputError(`${name} must be a number, not ${quote(text)}`);
}

export function parseSecondsAsMs(name: string, text = ''): number {
  const ms = DECIMAL.test(text) ? Number(text) * 1000 : NaN;
  if (ms >= 0 && ms <= MAX_TIMEOUT_MS) return ms;
  const most = Math.floor(MAX_TIMEOUT_MS / 1000);
  throw new InputError(`${name} must be from 0 to ${most} seconds, not ${quote(text)}`);
}

/**
 * What a board program's clock shows, which is less than 0 once it has run out. To refuse it would
 * leave the next search under an earlier limit.
 */
export function parseTimeLeft(name: string, text = ''): number {
  return Math.min(parseDecimal(name, text) * 1000, MAX_TIMEOUT_MS);
}

export function parseWhole(name: string, text: string, least: number, most: number): number {
  return requireInteger(name, /^\d+$/.test(text) ? Number(text) : text, least, most);
}

export function parseSwitch(name: string, text = ''): boolean {
  if (/^(1|true|0|false)$/i.test(text)) return /^[1t]/i.test(text);
  throw new InputError(`${name} must be true or false (1 or 0), not ${quote(text)}`);
}
