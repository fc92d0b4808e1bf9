// Some of a position's moves, as a person names them.
import { InputError, quote } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';
import { parseCell, type Size } from './board.js';
import { cellName, EMPTY, type HexPosition } from './position.js';
import { legalMoves, parseMove } from './rules.js';

/** The cells of the parallelogram that has these two in opposite corners. */
export function cellsBetween({ columns, rows }: Size, one: number, other: number): number[] {
  const within = (lineOf: (cell: number) => number, cell: number): boolean =>
    (lineOf(cell) - lineOf(one)) * (lineOf(cell) - lineOf(other)) <= 0;
  return Array.from({ length: columns * rows }, (_, cell) => cell).filter(
    (cell) =>
      within((each) => each % columns, cell) && within((each) => Math.floor(each / columns), cell),
  );
}

function movesNamed(position: HexPosition, text: string): Move[] {
  const corners = text.split(':');
  if (corners.length !== 2) return [parseMove(position, text)];
  const [one, other] = corners.map((corner) => parseCell(position, corner));
  return cellsBetween(position, one, other)
    .filter((cell) => position.cells[cell] === EMPTY)
    .map((cell) => cellName(position.columns, cell));
}

/** Each text is a move, or a region by two corners, as `c3:f6`. There is at least one move. */
export function parseSelection(position: HexPosition, texts: readonly string[]): Move[] {
  const named = new Set(texts.flatMap((text) => movesNamed(position, text)));
  const moves = legalMoves(position).filter((move) => named.delete(move));
  const [stray] = named;
  if (stray) throw new InputError(`${quote(stray)} cannot be analysed: name cells, or the swap`);
  if (moves.length === 0) throw new InputError('the chosen moves must include an empty cell');
  return moves;
}
