// The lines, positions and moves of the Hub protocol, for 32 squares.
import { bitOf, pieceAt, SQUARE_COUNT, SQUARES } from '../rules/board.js';
import { checkers, moveDetails } from '../rules/game.js';
import type { Board, CheckersPosition } from '../rules/position.js';
import { InputError, quote } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';

export interface HubLine {
  readonly command: string;
  /** A flag has the empty string. */
  readonly values: ReadonlyMap<string, string>;
}

const ARGUMENT = /([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|([^\s"]*)))?/g;
const LISTS = ['pv', 'moves'];

export function parseHubLine(line: string): HubLine {
  const [first, ...rest] = line.matchAll(ARGUMENT);
  const values = new Map(rest.map(([, name, quoted, plain]) => [name, quoted ?? plain ?? '']));
  return { command: first?.[1] ?? '', values };
}

/** The protocol has no escapes, so a double quote within a value becomes a single one. */
export function formatHubLine(
  command: string,
  values: Readonly<Record<string, string | number | boolean | undefined>> = {},
): string {
  const parts = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = String(value).replaceAll('"', "'").replace(/\s/g, ' ');
      // A list is in quotes even when it has one item, as clients expect.
      const isBare = /^[^ =]+$/.test(text) && !LISTS.includes(name);
      return isBare ? `${name}=${text}` : `${name}="${text}"`;
    });
  return [command, ...parts].join(' ');
}

export function formatHubPosition(board: Board): string {
  const letters = SQUARES.map((square) => {
    const piece = pieceAt(board, square);
    if (!piece) return 'e';
    const letter = piece.side === 'first' ? 'b' : 'w';
    return board.kings & bitOf(square) ? letter.toUpperCase() : letter;
  });
  return `${board.toMove === 'first' ? 'B' : 'W'}${letters.join('')}`;
}

export function parseHubPosition(text: string): CheckersPosition {
  if (!/^[BW][bwBWe]*$/.test(text) || text.length !== SQUARE_COUNT + 1) {
    throw new InputError(
      `a position is B or W, then one of b w B W e for each of ${SQUARE_COUNT} squares, not ${quote(text)}`,
    );
  }
  const squaresWith = (letters: string): number =>
    SQUARES.reduce((set, at) => (letters.includes(text[at]) ? set | bitOf(at) : set), 0) >>> 0;
  const position: CheckersPosition = {
    black: squaresWith('bB'),
    white: squaresWith('wW'),
    kings: squaresWith('BW'),
    toMove: text[0] === 'B' ? 'first' : 'second',
    history: [],
  };
  checkers.checkPosition(position);
  return position;
}

function hubCapture([from, to, ...captured]: readonly number[]): string {
  return [from, to, ...captured.sort((a, b) => a - b)].join('x');
}

/** A capture is from, to, and the captured squares: our `2x9x18` is `2x18x6x14`. */
export function formatHubMove(move: Move): string {
  const { path, captured } = moveDetails(move);
  return captured.length > 0 ? hubCapture([path[0], path[path.length - 1], ...captured]) : move;
}

/** Also takes a capture by its ends alone, or by its path, where that can mean only one move. */
export function parseHubMove(position: CheckersPosition, text: string): Move {
  const wanted = /^\d+(x\d+){2,}$/.test(text) ? hubCapture(text.split('x').map(Number)) : text;
  const move = checkers.legalMoves(position).find((legal) => formatHubMove(legal) === wanted);
  return move ?? checkers.parseMove(position, text);
}
