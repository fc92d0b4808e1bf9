// Telling English checkers from the other games that are kept in PDN.
import { quote } from '../../../base/errors.js';
import { RecordFault, type Warn } from '../../../records/reader.js';
import { SQUARE_COUNT } from '../rules/board.js';
import type { TagToken } from './header.js';

export const ENGLISH_GAME_TYPE = '21';
const ENGLISH_IN_FULL = '21,B,8,8,N1,0';
/** With any part of the details, or with algebraic squares and either name for the first mover. */
const USUAL_GAME_TYPE = /^21(,B(,8(,8(,N1(,0)?)?)?)?|,[BW],8,8,A[03](,0)?)?,?$/;
const INTERNATIONAL_SQUARES = 50;

const GAME_TYPES = new Map([
  [0, 'chess'],
  [1, 'Chinese chess'],
  [20, 'international draughts'],
  [22, 'Italian draughts'],
  [23, 'American pool checkers'],
  [24, 'Spanish draughts'],
  [25, 'Russian draughts'],
  [26, 'Brazilian draughts'],
  [27, 'Canadian draughts'],
  [28, 'Portuguese draughts'],
  [29, 'Czech draughts'],
  [30, 'Turkish draughts'],
  [31, 'Thai draughts'],
  [40, 'Frisian draughts'],
  [41, 'Spantsiretti draughts'],
  [50, 'Othello'],
]);

/** Values of a `Variant` tag that name other rules. It also serves for the names of openings. */
const OTHER_RULES =
  /^(international|italian|(american )?pool|spanish|russian|brazilian|canadian|portuguese|czech|turkish|thai|fris|frysk|anti|breakthrough|give|suicide|losing)/i;

/** `American/English`, as PlayStrategy has it, `English draughts` and the like. */
export function isEnglishName(name: string): boolean {
  return /^((english|american)( ?\/ ?(english|american))?( checkers| draughts)?|checkers)$/i.test(
    name,
  );
}

export function isEnglishType(gameType: string): boolean {
  return isEnglishName(gameType) || String(parseInt(gameType)) === ENGLISH_GAME_TYPE;
}

function refusal(game: string, sign: string): string {
  return `this is ${game} (${sign}): only English checkers is supported`;
}

function refusalOfGameType(value: string, warn: Warn): string | null {
  if (/^[?-]?$/.test(value) || isEnglishName(value)) return null;
  const sign = `GameType ${quote(value)}`;
  if (!isEnglishType(value))
    return refusal(GAME_TYPES.get(parseInt(value)) ?? 'another game', sign);
  if (!USUAL_GAME_TYPE.test(value.replace(/\s/g, '').toUpperCase())) {
    warn(`${sign} is not the usual ${ENGLISH_IN_FULL}: read with the usual board and colours`);
  }
  return null;
}

export function checkVariantTags(tags: readonly TagToken[], warn: Warn): void {
  const typed = tags.some(({ name, value }) => name === 'GameType' && value.trim());
  for (const { name, value, offset } of tags) {
    let message = null;
    if (name === 'GameType') message = refusalOfGameType(value.trim(), warn);
    else if (name === 'Variant' && OTHER_RULES.test(value)) {
      message = refusal(`the variant ${quote(value)}`, 'by its Variant tag');
    } else if (!typed && /^(bianco|nero)$/i.test(name)) {
      message = refusal('Italian draughts', 'by its Italian tags');
    }
    if (message) throw new RecordFault(message, offset);
  }
}

/** The refusal of a game whose first move is written as this word, if the word tells the game. */
export function variantOfWord(word: string): string | null {
  const sign = `by the move ${quote(word)}`;
  if (/^[a-l]\d+[-–x×:]?[a-l]\d/i.test(word)) {
    return refusal('Russian or Brazilian draughts, or another game with algebraic squares', sign);
  }
  return /^N?[a-h][1-8]$/.test(word) ? refusal('chess', sign) : null;
}

/** The refusal of a game whose first move is illegal, if its moves tell the game. */
export function variantOfMoves(moves: readonly (readonly number[])[]): string | null {
  const highest = moves.reduce((most, squares) => Math.max(most, ...squares), 0);
  const opensFromBelow = moves[0].every((square) => square > SQUARE_COUNT / 2);
  if (!opensFromBelow || moves[0][0] < moves[0][1]) return null;
  if (highest > SQUARE_COUNT || moves[0][0] > 24) {
    const game = highest > INTERNATIONAL_SQUARES ? 'Canadian' : 'international';
    return refusal(`${game} draughts`, 'by its squares');
  }
  return refusal('Italian, Spanish or a like variant of draughts', 'White moves first');
}
