// A table, or a part of it, as CSV. Every field is a number or a fixed word, so none is quoted.
import { csvRow } from '../../../base/csv.js';
import { AsciiBuffer } from './ascii-buffer.js';
import { codeNames, indexOf, isWon, movesInMask, type Cell, type Table } from './table.js';

const HEADER = ['a', 'b', 'c', 'outcome', 'move', 'winning_moves', 'remoteness', 'grundy'];

/** A line for each cell from one corner to the other, c fastest, in chunks. */
export function* tableCsv(
  table: Table,
  from: Cell = [0, 0, 0],
  to: Cell = table.box,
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
    output.addText('\n');
  }

  output.addText(csvRow(HEADER));
  for (let a = from[0]; a <= to[0]; a++) {
    for (let b = from[1]; b <= to[1]; b++) {
      const opening = `${a},${b},`;
      const row = indexOf(table.box, [a, b, 0]);
      for (let c = from[2]; c <= to[2]; c++) {
        output.addText(opening);
        output.addNumber(c);
        addValues(row + c);
        if (output.isFull) yield output.take();
      }
    }
  }
  yield output.take();
}
