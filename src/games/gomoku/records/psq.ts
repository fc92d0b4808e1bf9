// Piskvork's `.psq`: a header, a line `x,y,milliseconds` a move, counted from 1, then other lines.
import { InputError, quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import type { Warn } from '../../../records/reader.js';
import type { GameRecord } from '../../../records/record.js';
import { cellIndex, cellName, type GomokuPosition } from '../rules/position.js';
import { parseSize } from '../rules/rules.js';
import { leftOutOfLine, movesOf, recordOfLine } from './line.js';
import { isExactByName } from './variants.js';

export const PSQ_START = String.raw`Piskvorky\s+(?=\d)`;

const HEADER = /^Piskvorky\s+(\d+\s*[x×]\s*\d+)/i;
const MOVE = /^(-?\d+)\s*[,;\t]\s*(-?\d+)(?:\s*[,;\t]\s*-?\d*)*$/;
/** Tournaments end the file with a line that names the rules: `1,Renju`. */
const RULES = /^(?:\d+\s*,\s*)?((?:renju|swap|caro|standard|freestyle)[\w -]*)$/i;

export function readPsq(text: string, setup: Setup, warn: Warn): GameRecord<GomokuPosition> {
  const [header, ...lines] = text.split('\n').flatMap((line) => line.trim() || []);
  const [, board] = HEADER.exec(header) ?? [];
  if (!board) throw new InputError(`${quote(header)} does not give the size of the board`);
  const size = parseSize(board);

  const end = lines.findIndex((line) => !MOVE.test(line));
  const rest = end < 0 ? [] : lines.slice(end);
  const stray = rest.find((line) => MOVE.test(line));
  if (stray) throw new InputError(`${quote(rest[0])} is no move, yet ${quote(stray)} follows it`);
  if (/^\d+\s*,(?!\s*[a-z]{3})/i.test(rest[0] ?? '')) {
    throw new InputError(`${quote(rest[0])} is no move`);
  }
  const moves = lines.slice(0, lines.length - rest.length).map((line) => {
    const [x, y] = MOVE.exec(line)!.slice(1).map(Number);
    if (Math.min(x, y) >= 1 && Math.max(x, y) <= size)
      return cellName(size, (y - 1) * size + x - 1);
    throw new InputError(`${quote(line)} is off the board: it runs from 1,1 to ${size},${size}`);
  });
  const [rules = ''] = rest.flatMap((line) => RULES.exec(line)?.[1] ?? []);
  const exact = isExactByName(rules) ?? setup.exact;
  return recordOfLine({ ...setup, size: String(size), exact }, moves, warn);
}

export const psqWriter = {
  id: 'psq',
  title: 'Piskvork file',
  extension: 'psq',
  leavesOut: leftOutOfLine,
  write(record: GameRecord<GomokuPosition>): string {
    const { size } = record.root.position;
    const lines = movesOf(record, 'Piskvork file')
      .map((move) => cellIndex(size, move))
      .map((cell) => `${(cell % size) + 1},${Math.floor(cell / size) + 1},0\n`);
    // Two people play, the first player begins, and no fault ended the game.
    return `Piskvorky ${size}x${size}, 0:0, 0\n${lines.join('')}-1\n`;
  },
};
