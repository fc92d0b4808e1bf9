import { tagsOf, tagValue } from '../../../records/draft.js';
import { ScanningReader } from '../../../records/reader.js';
import type { RecordFormats } from '../../../records/record.js';
import type { HexPosition } from '../rules/position.js';
import { leftOutOfLink, writeLink } from './links.js';
import { hexScanner } from './scanner.js';
import { writeSgf } from './sgf-write.js';

const SUMMARY_TAGS = { first: 'PB', second: 'PW', event: 'EV', date: 'DT', result: 'RE' };

/** Games are scored `1-0` and `0-1` in all games alike; SGF names the winner's colour. */
const SGF_RESULTS = new Map([
  ['1-0', 'B+'],
  ['0-1', 'W+'],
  ['*', ''],
]);

export const hexFormats: RecordFormats<HexPosition> = {
  createReader: (setup) => new ScanningReader(hexScanner(setup)),
  writers: [
    { id: 'sgf', title: 'SGF', extension: 'sgf', write: writeSgf },
    {
      id: 'hexworld',
      title: 'HexWorld link',
      extension: 'txt',
      write: (record) => `${writeLink(record)}\n`,
      leavesOut: leftOutOfLink,
    },
  ],
  summarise({ tags }) {
    const { event, date, first, second, result } = SUMMARY_TAGS;
    return {
      first: tagValue(tags, first),
      second: tagValue(tags, second),
      // Little Golem writes `null` for a game outside any event.
      event: tagValue(tags, event).replace(/^null$/, ''),
      date: tagValue(tags, date),
      result: tagValue(tags, result).replace(/^[BW]$/, '$&+'),
    };
  },
  winner({ tags }) {
    const result = tagValue(tags, SUMMARY_TAGS.result).trim();
    if (/^b(lack)?\b/i.test(result)) return 'first';
    return /^w(hite)?\b/i.test(result) ? 'second' : null;
  },
  makeTags: ({ result = '', ...summary }) =>
    tagsOf(SUMMARY_TAGS, { ...summary, result: SGF_RESULTS.get(result) ?? result }),
};
