// The rules that a record names, or that its moves show.
import { InputError, quote } from '../../../base/errors.js';
import type { Warn } from '../../../records/reader.js';

/** Rules that are not played here, and the words by which records know them. */
const OTHER_RULES: readonly (readonly [string, RegExp])[] = [
  ['Renju', /renju|\brif\b|yamaguchi|soosyrv|taraguchi|tarannikov|sakata/i],
  ['Swap2', /swap[\s_-]*2/i],
  ['the swap opening', /(?<!\bno[\s_-]*)swap/i],
  ['Caro', /\bcaro\b/i],
];
/** The Gomocup protocol's flags, which some programs write in place of a name. */
const EXACT_FLAG = 1;
const OTHER_FLAGS = { 2: 'the continuous game', 4: 'Renju', 8: 'Caro' };

function refuse(rules: string, sign: string): never {
  throw new InputError(
    `${rules} is not supported (${quote(sign.trim())}): only freestyle and exactly five are`,
  );
}

/** Throws if `text` names rules that are not played here. */
export function refuseOtherRules(text: string): void {
  for (const [rules, pattern] of OTHER_RULES) {
    const [sign] = pattern.exec(text) ?? [];
    if (sign) refuse(rules, sign);
  }
}

export function isExactByFlags(flags: number): boolean {
  for (const [flag, rules] of Object.entries(OTHER_FLAGS)) {
    if (flags & Number(flag)) refuse(rules, `rule ${flags}`);
  }
  return (flags & EXACT_FLAG) !== 0;
}

/** Whether the rules of this name are the exact ones; `undefined` if it does not say. */
export function isExactByName(name: string): boolean | undefined {
  if (/^\s*\d+\s*$/.test(name)) return isExactByFlags(Number(name));
  refuseOtherRules(name);
  if (/free|or more/i.test(name)) return false;
  return /exact|standard/i.test(name) || undefined;
}

/** Where nothing states the rule, a game that goes on past a longer row shows it to be exact. */
export function readByLikelyRule<Record>(
  stated: boolean | undefined,
  read: (exact: boolean) => Record,
  warn: Warn,
): Record {
  try {
    return read(stated ?? false);
  } catch (error) {
    if (stated !== undefined || !(error instanceof InputError)) throw error;
    try {
      const record = read(true);
      warn('the game goes on past a longer row: read by the exact rule');
      return record;
    } catch {
      throw error;
    }
  }
}
