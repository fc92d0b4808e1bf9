// The rules of tic-tac-toe, flat and in a cube. X moves first.
import { InputError, quote } from '../../../base/errors.js';
import type { Game, Move, Outcome, Side } from '../../../game/game.js';
import { plainSigns } from '../../../base/text.js';
import { BOARDS, cellsIn, completedLines, type Size } from './board.js';

export interface TicTacToePosition {
  readonly size: Size;
  /** The cells of each side, as in board.ts. */
  readonly x: number;
  readonly o: number;
}

function parseSize(text: string): Size {
  const size = plainSigns(text).toLowerCase();
  if (size === '3' || size === '3x3') return '3x3';
  if (size === '3x3x3') return size;
  throw new InputError(`the size must be 3x3 or 3x3x3, not ${quote(text)}`);
}

function toMove({ x, o }: TicTacToePosition): Side {
  return cellsIn(x | o).length % 2 === 0 ? 'first' : 'second';
}

function outcome({ size, x, o }: TicTacToePosition): Outcome | null {
  const board = BOARDS[size];
  if (completedLines(board, x)) return { winner: 'first', reason: 'three in a row' };
  if (completedLines(board, o)) return { winner: 'second', reason: 'three in a row' };
  return (x | o) === board.allCells ? { winner: null, reason: 'full board' } : null;
}

function legalMoves(position: TicTacToePosition): Move[] {
  const { names, allCells } = BOARDS[position.size];
  const empty = outcome(position) ? 0 : allCells & ~(position.x | position.o);
  return cellsIn(empty).map((cell) => names[cell]);
}

function play(position: TicTacToePosition, move: Move): TicTacToePosition {
  const side = toMove(position) === 'first' ? 'x' : 'o';
  return { ...position, [side]: position[side] | (1 << BOARDS[position.size].names.indexOf(move)) };
}

function parseMove(position: TicTacToePosition, text: string): Move {
  const move = text.trim().toLowerCase();
  if (legalMoves(position).includes(move)) return move;
  if (outcome(position)) throw new InputError('the game is over');
  const { names } = BOARDS[position.size];
  if (names.includes(move)) throw new InputError(`${move} is taken`);
  throw new InputError(`${quote(text)} is no cell: they run from ${names[0]} to ${names.at(-1)}`);
}

function checkPosition(position: TicTacToePosition): void {
  const { size, x, o } = position;
  if (!Object.hasOwn(BOARDS, size)) throw new InputError('the size must be 3x3 or 3x3x3');
  const board = BOARDS[size];
  if ((x & board.allCells) !== x || (o & board.allCells & ~x) !== o) {
    throw new InputError('the marks must be on the board, one a cell');
  }
  const lead = cellsIn(x).length - cellsIn(o).length;
  if (lead !== 0 && lead !== 1) {
    throw new InputError('X moves first, so it has as many marks as O or one more');
  }
  if (completedLines(board, lead === 0 ? x : o)) {
    throw new InputError('a move was made after three in a row');
  }
}

export function markAt({ x, o }: TicTacToePosition, cell: number): 'x' | 'o' | '.' {
  if ((x >> cell) & 1) return 'x';
  return (o >> cell) & 1 ? 'o' : '.';
}

/** Each layer's three rows. */
function layersOf(position: TicTacToePosition): string[][] {
  const marks = BOARDS[position.size].names.map((_, cell) => markAt(position, cell)).join('');
  return (marks.match(/.{9}/g) ?? []).map((layer) => layer.match(/.../g) ?? []);
}

function parsePosition(text: string): TicTacToePosition {
  const marks = [...text.toLowerCase().replace(/[\s/:]/g, '')];
  if (!/^([xo.]{9}|[xo.]{27})$/.test(marks.join(''))) {
    const wanted = '9 or 27 of x, o and . by rows, such as x../.o./...';
    throw new InputError(`a position is ${wanted}, not ${quote(text)}`);
  }
  const cellsOf = (side: string): number =>
    marks.reduce((set, mark, cell) => (mark === side ? set | (1 << cell) : set), 0);
  const size = marks.length === 9 ? '3x3' : '3x3x3';
  const position = { size, x: cellsOf('x'), o: cellsOf('o') } as const;
  checkPosition(position);
  return position;
}

function draw(position: TicTacToePosition): string {
  const layers = layersOf(position);
  const across = (part: (rows: string[], layer: number) => string): string =>
    layers.map(part).join('    ');
  const rows = [0, 1, 2].map((row) =>
    across((layer) => `${row + 1} ${[...layer[row].toUpperCase()].join(' ')}`),
  );
  const titles = layers.length > 1 ? [across((_, layer) => `layer ${layer + 1}`)] : [];
  return [...titles, across(() => '  a b c'), ...rows].join('\n');
}

export const tictactoe: Game<TicTacToePosition> = {
  id: 'tictactoe',
  title: 'Tic-tac-toe',
  sides: { first: 'X', second: 'O' },
  start: ({ size = '3x3' } = {}) => ({ size: parseSize(size), x: 0, o: 0 }),
  toMove,
  legalMoves,
  play,
  outcome,
  parseMove,
  checkPosition,
  parsePosition,
  formatPosition: (position) =>
    layersOf(position)
      .map((rows) => rows.join('/'))
      .join(':'),
  draw,
};
