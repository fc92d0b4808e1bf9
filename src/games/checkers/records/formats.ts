import { openingNode, tagsOf, tagValue } from '../../../records/draft.js';
import { ScanningReader } from '../../../records/reader.js';
import type { RecordFormats } from '../../../records/record.js';
import { formatFen } from '../rules/fen.js';
import type { CheckersPosition } from '../rules/position.js';
import { pdnScanner, standardResult } from './read.js';
import { writePdn } from './write.js';

const SUMMARY_TAGS = {
  event: 'Event',
  date: 'Date',
  first: 'Black',
  second: 'White',
  result: 'Result',
};

export const checkersFormats: RecordFormats<CheckersPosition> = {
  createReader: (setup) => new ScanningReader(pdnScanner(setup)),
  writers: [
    { id: 'pdn', title: 'PDN', extension: 'pdn', write: writePdn },
    {
      id: 'fen',
      title: 'FEN',
      extension: 'fen',
      write: (record) => `${formatFen(openingNode(record).position)}\n`,
    },
  ],
  summarise({ tags }) {
    // PDN writes what is unknown as `?`, `????.??.??` or `*`.
    const known = (name: string) =>
      tagValue(tags, name)
        .trim()
        .replace(/^[?.*-]+$/, '');
    const { event, date, first, second, result } = SUMMARY_TAGS;
    return {
      first: known(first),
      second: known(second),
      event: known(event),
      date: known(date),
      result: standardResult(known(result)) ?? known(result),
    };
  },
  makeTags: (summary) => tagsOf(SUMMARY_TAGS, summary),
};
