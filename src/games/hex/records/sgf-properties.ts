// The SGF properties that mean something to us. All others are kept as they are.
import type { Side } from '../../../game/game.js';
import { tagValue } from '../../../records/draft.js';
import type { Judgement, Tag } from '../../../records/record.js';

export const HEX_GAME_NUMBER = '11';
export const COLOUR_LETTERS: Readonly<Record<Side, string>> = { first: 'B', second: 'W' };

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

/** By the stone that they set up: none, Black's, White's. */
export const STONE_PROPERTIES = ['AE', 'AB', 'AW'];
export const SETUP_PROPERTIES = [...STONE_PROPERTIES, 'PL', PIE_RULE];

/** The tree holds what these say, and the writer makes them anew. */
export const STRUCTURE_PROPERTIES = ['FF', 'GM', 'CA', 'SZ', 'B', 'W', ...SETUP_PROPERTIES];

/** Marks and remarks: in the root, they are about the position and not part of the header. */
export const NODE_PROPERTIES =
  'C TE BM IT DO N V GB GW DM UC HO AR CR DD L LB LN M MA SL SQ TB TR TW VW BL WL'.split(' ');

export const JUDGEMENT_PROPERTIES: Readonly<Record<Judgement, Tag>> = {
  '!': { name: 'TE', values: ['1'] },
  '!!': { name: 'TE', values: ['2'] },
  '?': { name: 'BM', values: ['1'] },
  '??': { name: 'BM', values: ['2'] },
  '!?': { name: 'IT', values: [''] },
  '?!': { name: 'DO', values: [''] },
};
