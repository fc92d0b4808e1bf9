// The names and values of PDN's tags, as the standard spells them.
import { plainSigns } from '../../../base/text.js';

/** These say how the game begins. The tree holds that, and the writer makes them anew. */
export const START_TAGS = ['GameType', 'SetUp', 'FEN'];

const KNOWN_TAGS = new Map(
  [...START_TAGS, 'Event', 'Site', 'Date', 'Round', 'Black', 'White', 'Result', 'Variant'].map(
    (name) => [name.toLowerCase(), name],
  ),
);

const RESULTS = new Map([
  ['1-0', '1-0'],
  ['2-0', '1-0'],
  ['0-1', '0-1'],
  ['0-2', '0-1'],
  ['1/2-1/2', '1/2-1/2'],
  ['1/2', '1/2-1/2'],
  ['1-1', '1/2-1/2'],
  ['0-0', '0-0'],
]);

/** `1-0` (Black won), `0-1`, `1/2-1/2` or `0-0`; `null` for an open or unknown result. */
export function standardResult(text: string): string | null {
  return RESULTS.get(plainSigns(text).replaceAll('½', '1/2').replace(/\s/g, '')) ?? null;
}

/** A tag's name as the standard spells it: an ASCII identifier with a capital. */
export function standardName(name: string): string {
  const known = KNOWN_TAGS.get(name.toLowerCase());
  if (known) return known;
  const word = name.normalize('NFD').replace(/\p{M}/gu, '').replace(/\W/g, '_');
  const identifier = word.replace(/^(?![a-z])/i, 'X').replace(/^./, (first) => first.toUpperCase());
  return KNOWN_TAGS.get(identifier.toLowerCase()) ?? identifier;
}

/** `2024.01.05`, from a date that begins with its year. Others are ambiguous, and stay as they are. */
export function standardDate(text: string): string {
  const match = /^\s*(\d{4}|\?{4})[-/.](\d\d?|\?\?)[-/.](\d\d?|\?\?)\s*$/.exec(text);
  return match
    ? match
        .slice(1)
        .map((field) => field.padStart(2, '0'))
        .join('.')
    : text;
}
