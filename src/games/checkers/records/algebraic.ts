// Algebraic squares, as PlayStrategy writes them and PDN 3.0 allows.
import { InputError } from '../../../base/errors.js';
import type { Warn } from '../../../records/reader.js';
import { SQUARE_COUNT, squareAt } from '../rules/board.js';
import type { TagToken } from './header.js';
import type { Token } from './tokens.js';
import { isEnglishName, isEnglishType } from './variants.js';

/** How a game's algebraic squares and colours map to ours. */
export interface Orientation {
  /** The first mover starts on ranks 6 to 8, so a1 is 29. Otherwise a1 is 4. */
  readonly turned: boolean;
  /** The first mover, our Black, is `W` in a FEN. */
  readonly whiteFirst: boolean;
}

const SQUARE = /[a-h][1-8](?!\d)/gi;
const LAST_FILE = 7;
const MIDDLE_RANK = 4.5;

export function isAlgebraic({ kind, text }: Token): boolean {
  return kind === 'move' && /^[a-h]/i.test(text);
}

function numberOf(square: string, { turned }: Orientation): number {
  const number = squareAt(Number(square[1]) - 1, LAST_FILE - 'abcdefgh'.indexOf(square[0]));
  if (!number) throw new InputError(`${square} is a light square, where no piece stands`);
  return turned ? SQUARE_COUNT + 1 - number : number;
}

export function algebraicSquares(move: string, orientation: Orientation): number[] {
  return Array.from(move.toLowerCase().match(SQUARE)!, (square) => numberOf(square, orientation));
}

/** A FEN's lists, without the colour that begins each: `B` is a file as well. */
function listsOf(fen: string): { colour: string; list: string }[] {
  const lists = fen.toLowerCase().matchAll(/:\s*([bw])([^:]*)/g);
  return Array.from(lists, ([, colour, list]) => ({ colour, list }));
}

function hasAlgebraicSquares(fen: string): boolean {
  return listsOf(fen).some(({ list }) => list.match(SQUARE));
}

/** The FEN in our squares and colours. One that is numeric already is left alone. */
export function numericFen(fen: string, orientation: Orientation | null): string {
  if (!orientation || !hasAlgebraicSquares(fen)) return fen;
  const ours = (colour: string) => (orientation.whiteFirst ? { b: 'w', w: 'b' }[colour]! : colour);
  const turn = fen
    .slice(0, fen.indexOf(':'))
    .toLowerCase()
    .replace(/[bw]\s*$/, (side) => ours(side[0]));
  const lists = listsOf(fen).map(
    ({ colour, list }) =>
      ours(colour) + list.replace(SQUARE, (square) => String(numberOf(square, orientation))),
  );
  return [turn, ...lists].join(':').toUpperCase();
}

/** Whether Black's pieces stand higher than White's, as they do at the start if they move down. */
function blackIsAbove(fen: string): boolean {
  const height = listsOf(fen).flatMap(({ colour, list }) =>
    (list.match(SQUARE) ?? []).map(
      ([, rank]) => (Number(rank) - MIDDLE_RANK) * (colour === 'b' ? 1 : -1),
    ),
  );
  return height.reduce((sum, one) => sum + one, 0) > 0;
}

/** `null` without a sign that the game is English: then it is usually Russian or Brazilian. */
export function orientationOf(
  tags: readonly TagToken[],
  tokens: readonly Token[],
  warn: Warn,
): Orientation | null {
  const value = (wanted: string) => tags.find(({ name }) => name === wanted)?.value.trim() ?? '';
  const byVariant = isEnglishName(value('Variant'));
  if (!byVariant && !isEnglishType(value('GameType'))) return null;

  const [, colour, , , notation] = value('GameType')
    .toUpperCase()
    .split(/\s*,\s*/);
  const whiteFirst = colour ? colour === 'W' : byVariant || value('P1') !== '';
  // The digit tells the corner of a1, as the first mover sees it.
  if (notation === 'A0' || notation === 'A3') return { turned: notation === 'A3', whiteFirst };
  const fen = value('FEN');
  if (!/\d/.test(fen)) {
    const rank = Number(tokens.find(isAlgebraic)?.text[1]);
    return { turned: rank > MIDDLE_RANK, whiteFirst };
  }
  if (whiteFirst || !hasAlgebraicSquares(fen)) return { turned: false, whiteFirst };
  const turned = blackIsAbove(fen);
  warn(`no tag says where Black begins: read as on rank ${turned ? 8 : 1}, by the pieces`);
  return { turned, whiteFirst };
}
