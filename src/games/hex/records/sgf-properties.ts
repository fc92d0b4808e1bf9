// What SGF says of Hex alone.
import { tagValue } from '../../../records/draft.js';
import type { Tag } from '../../../records/record.js';

export const HEX_GAME_NUMBER = '11';

/** Ours: SGF has no way to say that the pie rule is in force before a swap has been played. */
export const PIE_RULE = 'PIE';

/** Little Golem always plays by the pie rule. Elsewhere the name of the rules may say so. */
export function impliesPieRule(header: readonly Tag[]): boolean {
  const rules = tagValue(header, 'RU');
  if (/\b(swap|pie)\b/i.test(rules)) return !/\b(no|not|without|off|false)\b/i.test(rules);
  return /littlegolem/i.test(tagValue(header, 'SO'));
}

/** HexGui up to 0.9, with its early builds called `1.0.`, and Benzene never mirror the stone. */
export function misnamesSwap(header: readonly Tag[]): boolean {
  return /benzene|hexgui:\s*(0\.\d(?!\d)|1\.0\.(?!\d))/i.test(tagValue(header, 'AP'));
}
