// PDN as people have it, and FENs without their tag.
import { quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import { locate, RecordFault, type Scanner, type Warn } from '../../../records/reader.js';
import type { GameRecord, Tag } from '../../../records/record.js';
import { plainSigns } from '../../../base/text.js';
import { sameBoard } from '../rules/board.js';
import { parseFen } from '../rules/fen.js';
import type { CheckersPosition } from '../rules/position.js';
import { START } from '../rules/rules.js';
import type { TagToken } from './header.js';
import { parseLines } from './lines.js';
import { replay } from './replay.js';
import { countMoves, HEADER_LINE, scanGame, type ScannedGame } from './tokens.js';
import { checkVariantTags } from './variants.js';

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

function startOf(tags: readonly TagToken[], warn: Warn): CheckersPosition | null {
  const fens = tags.filter(({ name, value }) => name === 'FEN' && value.trim());
  const starts = fens.map(({ value, offset }) => locate(offset, () => parseFen(value)));
  const other = starts.findIndex((start) => !sameBoard(start, starts[0]));
  if (other >= 0) throw new RecordFault('the game has two different FEN tags', fens[other].offset);
  if (fens.length === 0 && tags.some(({ name, value }) => name === 'SetUp' && value === '1')) {
    warn('the SetUp tag promises a FEN, but there is none: read from the usual start');
  }
  return starts[0] ?? null;
}

/** The header, with the result that ends the moves where the header has none. */
function headerOf(tags: readonly TagToken[], ending: string, warn: Warn): Tag[] {
  const header = tags
    .filter(({ name }) => !START_TAGS.includes(name))
    .map(({ name, value }) => ({ name, values: [value] }));
  const result = standardResult(ending);
  if (!result) return header;
  const tag = header.find(({ name }) => name === 'Result');
  if (!tag) return [...header, { name: 'Result', values: [result] }];
  const [stated] = tag.values;
  if (/^[*?\s]*$/.test(stated)) tag.values = [result];
  else if (standardResult(stated) !== result) {
    warn(`the moves end in ${result}, but the Result tag says ${quote(stated)}: the tag is kept`);
  }
  return header;
}

function buildGame(game: ScannedGame, setup: Setup, warn: Warn): GameRecord<CheckersPosition> {
  const tags = game.tags.map((tag) => ({ ...tag, name: standardName(tag.name) }));
  checkVariantTags(tags, warn);
  if (game.fault) throw game.fault;
  // Before a header, one pair of numbers is more likely a date or a score than a move.
  if (countMoves(game.skipped) > (tags.length > 0 ? 1 : 0) || /:[BW]K?\d/.test(game.skipped)) {
    warn(
      `the text before the game seems to hold moves or a FEN, but was skipped: ${quote(game.skipped.trim())}`,
    );
  }
  const start = startOf(tags, warn) ?? (setup.fen === undefined ? START : parseFen(setup.fen));
  const { main, result } = parseLines(game.tokens, warn);
  return { root: replay(main, start, warn), tags: headerOf(tags, result, warn) };
}

function whyUnusable(text: string): string {
  const sample = text.slice(0, 4096);
  if (/GM\[11\]|littlegolem|hexworld\.org|trmph\.com/i.test(sample)) {
    return 'this is a record of Hex, not of checkers';
  }
  if (/\(\s*;\s*\w+\[/.test(sample))
    return 'this is SGF, as for Hex or Go: checkers is kept in PDN';
  return `no PDN game, FEN or list of moves is found in ${quote(sample.trim())}`;
}

export function pdnScanner(setup: Setup = {}): Scanner<CheckersPosition> {
  return {
    find(text, from, state) {
      const game = scanGame(text, from, state);
      return game && { ...game, build: (warn) => buildGame(game, setup, warn) };
    },
    restart: HEADER_LINE,
    whyUnusable,
  };
}
