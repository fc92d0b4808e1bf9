// The SGF properties that mean something in every game. All others are kept as they are.
import { InputError, quote } from '../../base/errors.js';
import type { Side } from '../../game/game.js';
import { tagValue } from '../draft.js';
import type { Judgement, Tag } from '../record.js';

export const COLOUR_LETTERS: Readonly<Record<Side, string>> = { first: 'B', second: 'W' };

/** By the stone that they set up: none, Black's, White's. */
export const STONE_PROPERTIES = ['AE', 'AB', 'AW'];
export const SETUP_PROPERTIES = [...STONE_PROPERTIES, 'PL'];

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

const GAMES = new Map([
  [1, 'Go'],
  [2, 'Othello'],
  [3, 'chess'],
  [4, 'Gomoku or Renju'],
  [6, 'backgammon'],
  [7, 'Chinese chess'],
  [8, 'shogi'],
  [9, 'Lines of Action'],
  [10, 'Ataxx'],
  [11, 'Hex'],
  [18, 'Amazons'],
  [21, 'TwixT'],
  [27, 'Hive'],
]);

/** Refuses a record whose `GM` is not `wanted`, by the name of its game. */
export function requireGame(header: readonly Tag[], wanted: string, title: string): void {
  const game = tagValue(header, 'GM').trim();
  if (!game || Number(game) === Number(wanted)) return;
  const name = GAMES.get(Number(game)) ?? 'another kind';
  throw new InputError(`this is a game of ${name} (GM is ${quote(game)}), not of ${title}`);
}
