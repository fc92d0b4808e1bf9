// The SGF properties that mean something to us. All others are kept as they are.
import type { Side } from '../../../game/game.js';
import type { Judgement } from '../../../records/record.js';

export const HEX_GAME_NUMBER = '11';
export const COLOUR_LETTERS: Readonly<Record<Side, string>> = { first: 'B', second: 'W' };

/** Ours: SGF has no way to say that the pie rule is in force before a swap has been played. */
export const PIE_RULE = 'PIE';

/** By the stone that they set up: none, Black's, White's. */
export const STONE_PROPERTIES = ['AE', 'AB', 'AW'];
export const SETUP_PROPERTIES = [...STONE_PROPERTIES, 'PL', PIE_RULE];

/** The tree holds what these say, and the writer makes them anew. */
export const STRUCTURE_PROPERTIES = ['FF', 'GM', 'CA', 'SZ', 'B', 'W', ...SETUP_PROPERTIES];

/** Marks and remarks: in the root, they are about the position and not part of the header. */
export const NODE_PROPERTIES =
  'C TE BM IT DO N V GB GW DM UC HO AR CR DD LB LN MA SL SQ TR VW BL WL'.split(' ');

export const JUDGEMENT_PROPERTIES: Readonly<Record<Judgement, string>> = {
  '!': 'TE[1]',
  '!!': 'TE[2]',
  '?': 'BM[1]',
  '??': 'BM[2]',
  '!?': 'IT[]',
  '?!': 'DO[]',
};
