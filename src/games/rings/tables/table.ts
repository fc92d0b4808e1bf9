// A filled table, and how to read it.
import type { Proof } from '../../../game/analysis.js';
import { InputError } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';
import { MAX_RINGS_TABLE_MB, MAX_RINGS_TABLE_PILE } from '../../../base/limits.js';
import { valueOfMove } from '../../../game/solved.js';
import { parsePiles } from '../rules/position.js';
import {
  ALL_PILES,
  mapTriple,
  movesOf,
  type RingsMove,
  type Rules,
  type Triple,
} from '../rules/rules.js';

/** The piles (a, b, c) of a position in a table. */
export type Cell = Triple<number>;

/** A table's far corner: it holds every cell from (0, 0, 0) to this one. */
export type Box = Cell;

export const STANDARD_BOX: Box = [100, 100, 100];

/** The arrays of a table have an entry a cell, with c running fastest and a slowest. */
export interface MoveTable {
  readonly rules: Rules;
  readonly box: Box;
  /** 0 where no move wins, and otherwise the place of the first that does, counted from 1. */
  readonly codes: Uint8Array;
  /** The engine's own time. */
  readonly ms: number;
}

export interface Table extends MoveTable {
  /** Bit n is set if the move in place n, counted from 0, wins. */
  readonly winningMoves: Uint32Array;
  readonly remoteness: Uint16Array;
  /** That of normal play, under misère too. */
  readonly grundy: Uint8Array;
}

export const BYTES_A_CELL = 8;
const MEGABYTE = 2 ** 20;
export const MAX_CELLS = (MAX_RINGS_TABLE_MB * MEGABYTE) / BYTES_A_CELL;

export function cellCount([a, b, c]: Box): number {
  return (a + 1) * (b + 1) * (c + 1);
}

/** How far apart neighbours along each pile are in a table's arrays. */
export function stridesOf([, b, c]: Box): Triple<number> {
  return [(b + 1) * (c + 1), c + 1, 1];
}

export function indexOf(box: Box, [a, b, c]: Cell): number {
  return (a * (box[1] + 1) + b) * (box[2] + 1) + c;
}

export function contains(box: Box, cell: Cell): boolean {
  return cell.every((rings, pile) => rings <= box[pile]);
}

/** Why a table cannot reach this far, or `null` if it can. */
export function refusalOf(box: Box): string | null {
  if (box.some((rings) => rings > MAX_RINGS_TABLE_PILE)) {
    return `a table holds piles of at most ${MAX_RINGS_TABLE_PILE} rings`;
  }
  if (cellCount(box) <= MAX_CELLS) return null;
  const needed = Math.ceil((cellCount(box) * BYTES_A_CELL) / MEGABYTE).toLocaleString('en');
  const limit = `${MAX_RINGS_TABLE_MB} MB (${MAX_CELLS.toLocaleString('en')} cells)`;
  return `a table up to ${box.join(' ')} needs ${needed} MB, and the limit is ${limit}`;
}

export function checkBox(box: Box): void {
  const isPile = (rings: number): boolean => rings >= 0 && Math.floor(rings) === rings;
  if (!Array.isArray(box) || box.length !== 3 || ![...box].every(isPile)) {
    throw new InputError('a box is three whole numbers from 0 up: its largest piles');
  }
  const refusal = refusalOf(box);
  if (refusal) throw new InputError(refusal);
}

/** The largest piles as a person gives them: three numbers, or one for all. */
export function parseBox(text: string): Box {
  const piles = /^\s*\d+\s*$/.test(text) ? `${text} ${text} ${text}` : text;
  const box = mapTriple(parsePiles(piles), Number);
  checkBox(box);
  return box;
}

/** What each value of `codes` stands for: `L`, `11`, `21` … */
export function codeNames(rules: Rules): string[] {
  return ['L', ...movesOf(rules).map(({ code }) => code)];
}

/** Whether the player to move wins. Under misère that includes the cells with no move. */
export function isWon({ remoteness, rules }: Table, index: number): boolean {
  return (remoteness[index] % 2 === 0) === rules.misere;
}

export function valueAt(table: Table, cell: Cell): Proof {
  const index = indexOf(table.box, cell);
  return { result: isWon(table, index) ? 'win' : 'loss', plies: table.remoteness[index] };
}

/** The moves in an entry of `winningMoves`. */
export function movesInMask(rules: Rules, mask: number): Move[] {
  return movesOf(rules).flatMap(({ code }, place) => ((mask >>> place) & 1 ? [code] : []));
}

export interface Step {
  readonly move: RingsMove;
  /** Where it leads. */
  readonly cell: Cell;
  /** For the player who makes it. */
  readonly value: Proof;
}

/** `pilesAfter` on numbers: on bigints a long best line would take several frames to find. */
function cellAfter(cell: Cell, { pile, take }: RingsMove): Cell | null {
  if (pile === ALL_PILES) {
    return cell.some(Boolean) ? mapTriple(cell, (rings) => Math.max(rings - 1, 0)) : null;
  }
  if (cell[pile] < take) return null;
  return mapTriple(cell, (rings, each) => (each === pile ? rings - take : rings));
}

/** The legal moves of a cell, in the order of the rules. */
export function stepsFrom(table: Table, from: Cell): Step[] {
  return movesOf(table.rules).flatMap((move) => {
    const cell = cellAfter(from, move);
    return cell ? { move, cell, value: valueOfMove(valueAt(table, cell)) } : [];
  });
}

/**
 * Best play to the end: always the first move that lowers the remoteness by one, which is the
 * fastest win or the slowest loss.
 */
export function bestLine({ box, rules, remoteness }: Table, from: Cell): Move[] {
  const moves = movesOf(rules);
  const line: Move[] = [];
  let cell = from;
  for (let left = remoteness[indexOf(box, from)] - 1; left >= 0; left--) {
    for (const move of moves) {
      const next = cellAfter(cell, move);
      if (!next || remoteness[indexOf(box, next)] !== left) continue;
      line.push(move.code);
      cell = next;
      break;
    }
  }
  return line;
}
