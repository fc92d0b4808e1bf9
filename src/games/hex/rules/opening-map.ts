// The map of Black's winning first moves.
import type { Move } from '../../../game/game.js';
import type { Size } from './board.js';
import { drawGrid } from './draw.js';
import { cellIndex, cellName, EMPTY } from './position.js';
import { legalMoves, outcome, play } from './rules.js';

const MARKS = { win: 'X', loss: '.', unknown: '?' };

export interface OpeningMap extends Size {
  readonly decided: Readonly<Partial<Record<Move, 'win' | 'loss'>>>;
}

/** The cell that a half turn of the board puts in this one's place. */
export function rotated({ columns, rows }: Size, move: Move): Move {
  return cellName(columns, columns * rows - 1 - cellIndex(columns, move));
}

/** One of each two that a half turn swaps. The easiest to solve tend to come first. */
export function distinctOpenings({ columns, rows }: Size): Move[] {
  const distance = (cell: number): number => {
    const [x, y] = [
      (cell % columns) - (columns - 1) / 2,
      Math.floor(cell / columns) - (rows - 1) / 2,
    ];
    return x * x + x * y + y * y;
  };
  return [...Array(Math.ceil((columns * rows) / 2)).keys()]
    .sort((a, b) => distance(a) - distance(b))
    .map((cell) => cellName(columns, cell));
}

function sortOut({ columns, rows, decided }: OpeningMap) {
  const cells = Array.from({ length: columns * rows }, () => EMPTY as typeof EMPTY);
  const position = { columns, rows, cells, toMove: 'first', swap: false } as const;
  const moves = legalMoves(position);
  const winners = moves.filter((move) => decided[move] === 'win');
  // Taking the first stone over wins exactly if that stone wins, unless it has ended the game.
  const toSwap = winners.filter((move) => !outcome(play(position, move)));
  return { moves, winners, toSwap, unknown: moves.filter((move) => !decided[move]) };
}

/** Each list is `null` unless the map is complete. */
export function openingLists(
  map: OpeningMap,
): Record<'winningMoves' | 'worthSwapping', Move[] | null> {
  const { winners, toSwap, unknown } = sortOut(map);
  return unknown.length > 0
    ? { winningMoves: null, worthSwapping: null }
    : { winningMoves: winners, worthSwapping: toSwap };
}

export function drawOpeningMap(map: OpeningMap): string {
  const { moves, winners, toSwap, unknown } = sortOut(map);
  const list = (some: readonly Move[]): string => some.join(' ') || 'none';
  const marks = moves.map((move) => MARKS[map.decided[move] ?? 'unknown']);
  return [
    drawGrid(map, marks),
    `Black's first move: X wins, . loses${unknown.length > 0 ? ', ? is unknown' : ''}`,
    '',
    `Winning first moves: ${list(winners)}`,
    ...(unknown.length > 0 ? [`Unknown: ${list(unknown)}`] : []),
    `Worth swapping under the pie rule: ${list(toSwap)}`,
  ].join('\n');
}
