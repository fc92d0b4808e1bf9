import { InputError, quote, requireInteger } from '../../../base/errors.js';
import { opponentOf, type Move, type Outcome, type Setup } from '../../../game/game.js';
import { MAX_HEX_SIZE } from '../../../base/limits.js';
import { plainSigns } from '../../../base/text.js';
import { cellsWith, DEFAULT_SIZE, parseCell, parseSize, stoneOf, winningChain } from './board.js';
import {
  BLACK,
  cellIndex,
  cellName,
  EMPTY,
  SWAP_PIECES,
  SWAP_SIDES,
  WHITE,
  type HexPosition,
  type Stone,
} from './position.js';

export const PASS = 'pass';
export const RESIGN = 'resign';
export const FORFEIT = 'forfeit';

export function isSwap(move: Move | null): boolean {
  return move === SWAP_PIECES || move === SWAP_SIDES;
}

export function isConcession(move: Move | null): boolean {
  return move === RESIGN || move === FORFEIT;
}

export function start({ size = DEFAULT_SIZE, swap = false }: Setup = {}): HexPosition {
  const { columns, rows } = parseSize(String(size));
  const cells = new Array<Stone>(columns * rows).fill(EMPTY);
  return { columns, rows, cells, toMove: 'first', swap };
}

function firstStone({ cells }: HexPosition): number {
  return cells.findIndex((stone) => stone !== EMPTY);
}

/** Whether the board is as the pie rule needs it: empty, or with one stone of the last mover. */
export function fitsPieRule({ cells, toMove }: HexPosition): boolean {
  return !cells.includes(stoneOf(toMove)) && cells.filter((stone) => stone !== EMPTY).length <= 1;
}

/** The form of the pie rule that is on offer, if the side to move may take the first stone over. */
export function swapMove(position: HexPosition): Move | null {
  if (!position.swap || firstStone(position) < 0) return null;
  return position.columns === position.rows ? SWAP_PIECES : SWAP_SIDES;
}

export function outcome(position: HexPosition): Outcome | null {
  const chain = winningChain(position);
  if (chain) return { winner: chain.side, reason: 'connection' };
  if (position.resigned) return { winner: opponentOf(position.resigned), reason: 'resignation' };
  return null;
}

export function legalMoves(position: HexPosition): Move[] {
  if (outcome(position)) return [];
  const moves = cellsWith(position, EMPTY);
  const swap = swapMove(position);
  return swap ? [...moves, swap] : moves;
}

export function play(position: HexPosition, move: Move): HexPosition {
  const { columns, rows, cells, toMove } = position;
  const next = { columns, rows, cells, toMove: opponentOf(toMove), swap: false };
  if (move === PASS) return next;
  if (move === SWAP_SIDES) return { ...next, toMove };
  if (isConcession(move)) return { ...next, toMove, resigned: toMove };
  if (move === SWAP_PIECES) {
    const cell = firstStone(position);
    const mirrored = (cell % columns) * columns + Math.floor(cell / columns);
    return { ...next, cells: cells.with(cell, EMPTY).with(mirrored, stoneOf(toMove)) };
  }
  return {
    ...next,
    cells: cells.with(cellIndex(columns, move), stoneOf(toMove)),
    swap: position.swap && firstStone(position) < 0,
  };
}

function parseSwap(position: HexPosition, word: string): Move {
  const offered = swapMove(position);
  if (!offered) {
    throw new InputError(`${word} is legal only as the second move, with the pie rule in force`);
  }
  if (word === SWAP_PIECES && offered !== SWAP_PIECES) {
    throw new InputError(`${SWAP_PIECES} needs a square board: use ${SWAP_SIDES}`);
  }
  return word === 'swap' ? offered : word;
}

/** As `parseMove`, but a connection does not end the game, since records go on past one. */
export function parseRecordedMove(position: HexPosition, text: string): Move {
  if (position.resigned) throw new InputError(`${quote(text)} comes after a resignation`);
  const word = plainSigns(text).trim().toLowerCase();
  if (word === PASS || isConcession(word)) return word;
  if (word === 'swap' || isSwap(word)) return parseSwap(position, word);
  const cell = parseCell(position, text);
  const name = cellName(position.columns, cell);
  if (position.cells[cell] !== EMPTY) throw new InputError(`${name} is occupied`);
  return name;
}

export function parseMove(position: HexPosition, text: string): Move {
  if (outcome(position)) throw new InputError(`${quote(text)} comes after the end of the game`);
  return parseRecordedMove(position, text);
}

export function checkPosition(position: HexPosition): void {
  if (!Array.isArray(position?.cells)) throw new InputError('that is no Hex position');
  const { columns, rows, cells, toMove, swap, resigned } = position;
  requireInteger('columns', columns, 1, MAX_HEX_SIZE);
  requireInteger('rows', rows, 1, MAX_HEX_SIZE);
  const isStone = (stone: Stone) => stone === EMPTY || stone === BLACK || stone === WHITE;
  if (cells.length !== columns * rows || !Array.from(cells).every(isStone)) {
    throw new InputError(`cells must hold ${columns * rows} stones, each 0, 1 or 2`);
  }
  if (![toMove, resigned ?? toMove].every((side) => side === 'first' || side === 'second')) {
    throw new InputError('a side must be "first" or "second"');
  }
  if (typeof swap !== 'boolean') throw new InputError('swap must be true or false');
  if (swap && !fitsPieRule(position)) {
    throw new InputError('the pie rule can be in force only until the second move');
  }
}
