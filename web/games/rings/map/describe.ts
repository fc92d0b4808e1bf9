import { describeProof } from '../../../../src/study/describe.js';
import {
  indexOf,
  movesInMask,
  valueAt,
  type Cell,
  type Table,
} from '../../../../src/games/rings/tables/table.js';

/** A cell's name, and then its values, a phrase each. */
export function describeCell(table: Table, cell: Cell): string[] {
  const index = indexOf(table.box, cell);
  const winning = movesInMask(table.rules, table.winningMoves[index]);
  return [
    `(${cell.join(', ')})`,
    describeProof(valueAt(table, cell)),
    winning.length > 0 ? `wins by ${winning.join(', ')}` : 'no winning move',
    `Grundy value ${table.grundy[index]}`,
  ];
}
