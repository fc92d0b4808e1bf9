import { InputError, quote } from '../../../base/errors.js';
import { plainSigns } from '../../../base/text.js';
import { bitOf, checkBoard, SQUARE_COUNT, squaresOf } from './board.js';
import type { Board, CheckersPosition } from './position.js';

const EXAMPLE = 'B:W18,K27:B1,5-8';
const ONLY_ENGLISH = 'only English checkers is supported';

/** Side, White, Black, squares ascending: `B:WK3,18:B1,K31`. */
export function formatFen({ black, white, kings, toMove }: Board): string {
  const list = (pieces: number) =>
    squaresOf(pieces)
      .map((square) => (kings & bitOf(square) ? `K${square}` : square))
      .join(',');
  return `${toMove === 'first' ? 'B' : 'W'}:W${list(white)}:B${list(black)}`;
}

/** One item of a piece list: `18`, `K27` or `5-8`. */
function parseItem(item: string): { squares: number; kings: boolean } {
  if (/^K?[A-L]\d+$/.test(item) && !/^K\d+$/.test(item)) {
    throw new InputError(
      `the FEN has algebraic squares, as in Russian or Brazilian draughts: ${ONLY_ENGLISH}`,
    );
  }
  const match = /^(K?)(\d{1,3})(?:-K?(\d{1,3}))?$/.exec(item);
  if (!match) throw new InputError(`${quote(item)} in the FEN is no square`);
  const [first, last] = [Number(match[2]), Number(match[3] ?? match[2])];
  if (last > SQUARE_COUNT) {
    throw new InputError(
      `the FEN has square ${last}, as in international draughts: ${ONLY_ENGLISH}, on squares 1 to ${SQUARE_COUNT}`,
    );
  }
  if (first < 1 || first > last) throw new InputError(`${quote(item)} in the FEN is no square`);
  let squares = 0;
  for (let square = first; square <= last; square++) squares |= bitOf(square);
  return { squares, kings: match[1] === 'K' };
}

/** Takes either order of the lists, ranges, any case, spaces, quotes and a closing dot. */
export function parseFen(text: string): CheckersPosition {
  const plain = plainSigns(text)
    .toUpperCase()
    .replace(/\s*([:,-])\s*|\s+/g, (_, sign) => sign ?? ' ')
    .trim()
    .replace(/^\[ ?FEN ?(.*?) ?\]$/, '$1')
    .replace(/^["“'](.*)["”']$/, '$1')
    .replace(/ ?\.? ?$/, '')
    .replace(/([BWK]) /g, '$1');
  // Some programs add the half-move clock and the move number, as `:H0:F1`.
  const [turn, ...lists] = plain.split(':').filter((field) => !/^([HF]\d+)?$/.test(field));
  const colours = lists.map((list) => list[0]).join('');
  if ((turn !== 'B' && turn !== 'W') || !/^[BW]*(BW|WB)[BW]*$/.test(colours)) {
    throw new InputError(
      `${quote(text)} is no FEN: write the side to move and both sides' squares, as ${EXAMPLE}`,
    );
  }
  const sets = { B: 0, W: 0, kings: 0 };
  for (const list of lists) {
    for (const item of list.slice(1).split(',').filter(Boolean)) {
      const { squares, kings } = parseItem(item);
      const [twice] = squaresOf(squares & (sets.B | sets.W));
      if (twice) throw new InputError(`the FEN lists square ${twice} twice`);
      sets[list[0] as 'B' | 'W'] |= squares;
      if (kings) sets.kings |= squares;
    }
  }
  const position: CheckersPosition = {
    black: sets.B >>> 0,
    white: sets.W >>> 0,
    kings: sets.kings >>> 0,
    toMove: turn === 'B' ? 'first' : 'second',
    history: [],
  };
  checkBoard(position);
  return position;
}
