// A position of Rings, and its text: `3 4 5`, or in full `3 4 5 frodo takes=1/2/1,3 misere`.
import { InputError, quote } from '../../../base/errors.js';
import type { Side } from '../../../game/game.js';
import { MAX_RINGS_DIGITS } from '../../../base/limits.js';
import { checkRules, formatRules, mapTriple, parseRules } from './rules.js';
import type { Rules, Triple } from './rules.js';

export interface RingsPosition {
  readonly piles: Triple<bigint>;
  /** Bilbo is `first`. */
  readonly toMove: Side;
  readonly rules: Rules;
}

export const TOO_MANY_DIGITS = `a pile may have at most ${MAX_RINGS_DIGITS.toLocaleString('en')} digits`;

export function parsePile(text: string): bigint {
  const [, digits] = /^\+?(\d+)$/.exec(text.trim()) ?? [];
  if (!digits) throw new InputError(`a pile is a whole number from 0 up, not ${quote(text)}`);
  if (digits.length > MAX_RINGS_DIGITS) throw new InputError(TOO_MANY_DIGITS);
  return BigInt(digits);
}

/** Three numbers with spaces, commas or crosses between them: `3 4 5`, `(3, 4, 5)`, `3x4x5`. */
export function parsePiles(text: string): Triple<bigint> {
  const [a, b, c, ...rest] = text.split(/[\s,x×()]+/i).filter(Boolean);
  if (c === undefined || rest.length > 0) {
    throw new InputError(`Rings needs three piles, such as "3 4 5", not ${quote(text)}`);
  }
  return mapTriple([a, b, c], parsePile);
}

export function parsePosition(text: string): RingsPosition {
  const firstWord = text.search(/(?<=\s)[a-wyz]/i);
  const piles = parsePiles(firstWord < 0 ? text : text.slice(0, firstWord).trim());
  const words = firstWord < 0 ? '' : text.slice(firstWord).toLowerCase();
  return {
    piles,
    toMove: /\bfrodo\b/.test(words) ? 'second' : 'first',
    rules: parseRules(words.replace(/\b(bilbo|frodo)\b/, '')),
  };
}

export function formatPosition({ piles, toMove, rules }: RingsPosition): string {
  const words = [piles.join(' '), toMove === 'second' && 'frodo', formatRules(rules)];
  return words.filter(Boolean).join(' ');
}

export function checkPosition({ piles, toMove, rules }: RingsPosition): void {
  const isPile = (rings: unknown): boolean => typeof rings === 'bigint' && rings >= 0n;
  if (!Array.isArray(piles) || piles.length !== 3 || ![...piles].every(isPile)) {
    throw new InputError('its piles must be three bigints from 0 up');
  }
  // A number has no more digits than bits, and most have so few that the power need not be made.
  const isLong = (rings: bigint): boolean => rings >> BigInt(MAX_RINGS_DIGITS) > 0n;
  if (piles.some((rings) => isLong(rings) && rings >= 10n ** BigInt(MAX_RINGS_DIGITS))) {
    throw new InputError(TOO_MANY_DIGITS);
  }
  if (toMove !== 'first' && toMove !== 'second') {
    throw new InputError('the side to move must be "first" or "second"');
  }
  checkRules(rules);
}
