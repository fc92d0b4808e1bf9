import type { Side } from '../../../game/game.js';
import { openingNode, tagsOf, tagValue } from '../../../records/draft.js';
import { extrasOf } from '../../../records/omissions.js';
import type { RecordFormats } from '../../../records/record.js';
import { formatFen } from '../rules/fen.js';
import type { CheckersPosition } from '../rules/position.js';
import { pdnReader } from './read.js';
import { standardResult } from './tags.js';
import { writePdn } from './write.js';

const SUMMARY_TAGS = {
  event: 'Event',
  date: 'Date',
  first: 'Black',
  second: 'White',
  result: 'Result',
};

const WINNERS = new Map<string | null, Side | 'draw'>([
  ['1-0', 'first'],
  ['0-1', 'second'],
  ['1/2-1/2', 'draw'],
]);

export const checkersFormats: RecordFormats<CheckersPosition> = {
  createReader: pdnReader,
  writers: [
    { id: 'pdn', title: 'PDN', extension: 'pdn', write: writePdn },
    {
      id: 'fen',
      title: 'FEN',
      extension: 'fen',
      write: (record) => `${formatFen(openingNode(record).position)}\n`,
      leavesOut: (record) => [
        ...(record.root.children[0] ? ['the moves'] : []),
        ...extrasOf(record),
      ],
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
  winner: ({ tags }) => WINNERS.get(standardResult(tagValue(tags, SUMMARY_TAGS.result))) ?? null,
  makeTags: (summary) => tagsOf(SUMMARY_TAGS, summary),
};
