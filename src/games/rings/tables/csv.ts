// A table, or a part of it, as CSV. Its own fields are numbers and fixed words, so none is quoted.
import { csvRow } from '../../../base/csv.js';
import { AsciiBuffer } from './ascii-buffer.js';
import { codeNames, indexOf, isWon, movesInMask, type Cell, type Table } from './table.js';

const HEADER = ['a', 'b', 'c', 'outcome', 'move', 'winning_moves', 'remoteness', 'grundy'];

export interface CsvOptions {
  /** The corners of the part. Default: those of the table. */
  readonly from?: Cell;
  readonly to?: Cell;
  readonly includes?: (index: number) => boolean;
  readonly moreColumns?: readonly string[];
  /** A cell's further fields in ASCII, each after a comma, and the line end. */
  readonly endOfLine?: (index: number) => string;
}

/** A line for each cell, c fastest, in chunks. */
export function* tableCsv(
  table: Table,
  { from = [0, 0, 0], to = table.box, includes, moreColumns = [], endOfLine }: CsvOptions = {},
): Generator<Uint8Array<ArrayBuffer>> {
  const output = new AsciiBuffer();
  const names = codeNames(table.rules);
  const movesByMask = new Map<number, string>();

  function addValues(index: number): void {
    const mask = table.winningMoves[index];
    let moves = movesByMask.get(mask);
    if (moves === undefined) {
      moves = `${names[table.codes[index]]},${movesInMask(table.rules, mask).join(' ')},`;
      movesByMask.set(mask, moves);
    }
    output.addText(isWon(table, index) ? ',win,' : ',loss,');
    output.addText(moves);
    output.addNumber(table.remoteness[index]);
    output.addText(',');
    output.addNumber(table.grundy[index]);
    output.addText(endOfLine?.(index) ?? '\n');
  }

  output.addText(csvRow([...HEADER, ...moreColumns]));
  for (let a = from[0]; a <= to[0]; a++) {
    for (let b = from[1]; b <= to[1]; b++) {
      const opening = `${a},${b},`;
      const row = indexOf(table.box, [a, b, 0]);
      for (let c = from[2]; c <= to[2]; c++) {
        if (includes && !includes(row + c)) continue;
        output.addText(opening);
        output.addNumber(c);
        addValues(row + c);
        if (output.isFull) yield output.take();
      }
    }
  }
  yield output.take();
}
