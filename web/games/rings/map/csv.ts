// The slice on screen as CSV: the columns of `rings table`, and then what the view adds to them.
import { csvRow } from '../../../../src/base/csv.js';
import { formatRules } from '../../../../src/games/rings/rules/rules.js';
import { tableCsv } from '../../../../src/games/rings/tables/csv.js';
import { isWon, type Table } from '../../../../src/games/rings/tables/table.js';
import { isShown, nameFilter, type Picture } from './paint.js';

export function sliceCsv(picture: Picture): Blob {
  const { slice, colouring } = picture;
  const { table, other } = colouring;
  const nameOf = ({ rules }: Table): string => formatRules(rules) || 'standard';
  const filter = nameFilter(picture);
  const columns = (isOtherWon: boolean): Record<string, string> => ({
    rules: nameOf(table),
    ...(other && { versus: nameOf(other), versus_outcome: isOtherWon ? 'win' : 'loss' }),
    ...(filter && { filter }),
  });
  const [lost, won] = [false, true].map((isOtherWon) =>
    csvRow(['', ...Object.values(columns(isOtherWon))]),
  );
  const chunks = tableCsv(table, {
    from: slice.cellAt(0, 0),
    to: slice.cellAt(slice.columns - 1, slice.rows - 1),
    includes: (index) => isShown(picture, colouring.values(index)),
    moreColumns: Object.keys(columns(false)),
    endOfLine: (index) => (other && isWon(other, index) ? won : lost),
  });
  return new Blob([...chunks], { type: 'text/csv' });
}
