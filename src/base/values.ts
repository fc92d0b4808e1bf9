// Numbers and switches, as the words of an engine protocol give them.
import { InputError, quote, requireInteger } from './errors.js';
import { MAX_TIMEOUT_MS } from './limits.js';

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
