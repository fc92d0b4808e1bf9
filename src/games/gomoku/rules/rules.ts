import { InputError, quote, requireInteger } from '../../../base/errors.js';
import {
  MAX_GOMOKU_ROW,
  MAX_GOMOKU_SIZE,
  MIN_GOMOKU_ROW,
  MIN_GOMOKU_SIZE,
} from '../../../base/limits.js';
import { plainSigns } from '../../../base/text.js';
import { opponentOf, type Move, type Outcome, type Setup } from '../../../game/game.js';
import {
  BLACK,
  cellIndex,
  cellName,
  EMPTY,
  namesWith,
  stoneOf,
  WHITE,
  type GomokuPosition,
  type Rules,
  type Stone,
} from './position.js';
import { winningRows } from './rows.js';

export const DEFAULT_SIZE = 15;
export const DEFAULT_ROW = 5;

const ROW_NAMES = ['three', 'four', 'five', 'six'];

/** `five in a row`, or `exactly five in a row`. */
export function describeRow({ row, exact }: Pick<Rules, 'row' | 'exact'>): string {
  return `${exact ? 'exactly ' : ''}${ROW_NAMES[row - MIN_GOMOKU_ROW]} in a row`;
}

/** `15` or `15x15`. */
export function parseSize(text: string): number {
  const [, size, other = size] = /^(\d+)(?:\s*[x:]\s*(\d+))?$/i.exec(plainSigns(text).trim()) ?? [];
  if (Number(size) === Number(other)) {
    return requireInteger('the size', Number(size), MIN_GOMOKU_SIZE, MAX_GOMOKU_SIZE);
  }
  const wanted = size ? 'square' : `a number from ${MIN_GOMOKU_SIZE} to ${MAX_GOMOKU_SIZE}`;
  throw new InputError(`the size must be ${wanted}, not ${quote(text)}`);
}

function checkRules({ size, row, exact }: Rules): void {
  requireInteger('the size', size, MIN_GOMOKU_SIZE, MAX_GOMOKU_SIZE);
  requireInteger('the row', row, MIN_GOMOKU_ROW, MAX_GOMOKU_ROW);
  if (row > size) {
    throw new InputError(`a row of ${row} does not fit on ${size}×${size}: give a shorter row`);
  }
  if (typeof exact !== 'boolean') throw new InputError('exact must be true or false');
}

export function start(setup: Setup = {}): GomokuPosition {
  const { size = DEFAULT_SIZE, row = DEFAULT_ROW, exact = false } = setup;
  const rules = { size: parseSize(String(size)), row, exact };
  checkRules(rules);
  const cells = new Array<Stone>(rules.size ** 2).fill(EMPTY);
  return { ...rules, cells, toMove: 'first', recent: [] };
}

export function outcome(position: GomokuPosition): Outcome | null {
  const [row] = winningRows(position);
  if (row) {
    const winner = position.cells[row[0]] === BLACK ? 'first' : 'second';
    return { winner, reason: describeRow({ row: position.row, exact: false }) };
  }
  return position.cells.includes(EMPTY) ? null : { winner: null, reason: 'full board' };
}

export function legalMoves(position: GomokuPosition): Move[] {
  return outcome(position) ? [] : namesWith(position, EMPTY);
}

export function play(position: GomokuPosition, move: Move): GomokuPosition {
  const { size, cells, toMove, recent } = position;
  const cell = cellIndex(size, move);
  return {
    ...position,
    cells: cells.with(cell, stoneOf(toMove)),
    toMove: opponentOf(toMove),
    recent: [cell, ...recent.slice(0, 1)],
  };
}

export function parseCell(size: number, text: string): number {
  const [, column, row] = /^([a-z])(\d+)$/.exec(text.trim().toLowerCase()) ?? [];
  const last = cellName(size, size * size - 1);
  if (!column) throw new InputError(`${quote(text)} is no cell: they run from a1 to ${last}`);
  if (column > last[0] || Number(row) < 1 || Number(row) > size) {
    throw new InputError(`${quote(text)} is off the board: it runs from a1 to ${last}`);
  }
  return cellIndex(size, column + row);
}

export function parseMove(position: GomokuPosition, text: string): Move {
  if (outcome(position)) throw new InputError(`${quote(text)} comes after the end of the game`);
  const cell = parseCell(position.size, text);
  const name = cellName(position.size, cell);
  if (position.cells[cell] !== EMPTY) throw new InputError(`${name} is occupied`);
  return name;
}

export function checkPosition(position: GomokuPosition): void {
  if (!Array.isArray(position?.cells)) throw new InputError('that is no position of five in a row');
  checkRules(position);
  const { size, cells, toMove, recent } = position;
  const isStone = (stone: Stone): boolean => stone === EMPTY || stone === BLACK || stone === WHITE;
  if (cells.length !== size * size || !Array.from(cells).every(isStone)) {
    throw new InputError(`cells must hold ${size * size} stones, each 0, 1 or 2`);
  }
  if (toMove !== 'first' && toMove !== 'second') {
    throw new InputError('a side must be "first" or "second"');
  }
  const holdsStone = (cell: number): boolean => Number.isInteger(cell) && cells[cell] > EMPTY;
  if (!Array.isArray(recent) || recent.length > 2 || !Array.from(recent).every(holdsStone)) {
    throw new InputError('recent must list the cells of at most two stones');
  }
  if (new Set(winningRows(position).map(([cell]) => cells[cell])).size > 1) {
    throw new InputError(`both sides have ${describeRow(position)}`);
  }
}
