// The players, the event and the result, by SGF's names for them.
import { tagsOf, tagValue } from '../draft.js';
import type { RecordFormats } from '../record.js';

const SUMMARY_TAGS = { first: 'PB', second: 'PW', event: 'EV', date: 'DT', result: 'RE' };

/** Games are scored `1-0` and `0-1` in all games alike; SGF names the winner's colour. */
const SGF_RESULTS = new Map([
  ['1-0', 'B+'],
  ['0-1', 'W+'],
  ['1/2-1/2', '0'],
  ['*', ''],
]);

export const sgfHeader: Pick<RecordFormats<unknown>, 'summarise' | 'winner' | 'makeTags'> = {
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
    if (/^(0|draw|jigo)$/i.test(result)) return 'draw';
    return /^w(hite)?\b/i.test(result) ? 'second' : null;
  },
  makeTags: ({ result = '', ...summary }) =>
    tagsOf(SUMMARY_TAGS, { ...summary, result: SGF_RESULTS.get(result) ?? result }),
};
