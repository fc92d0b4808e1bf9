// PDN as people have it, and FENs without their tag.
import { quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import { locate, RecordFault, ScanningReader, type Warn } from '../../../records/reader.js';
import type { GameRecord, RecordReader, Tag } from '../../../records/record.js';
import { sameBoard } from '../rules/board.js';
import { parseFen } from '../rules/fen.js';
import type { CheckersPosition } from '../rules/position.js';
import { START } from '../rules/rules.js';
import { numericFen, orientationOf, type Orientation } from './algebraic.js';
import type { TagToken } from './header.js';
import { parseLines, type Line } from './lines.js';
import { positionBefore, replay } from './replay.js';
import { standardName, standardResult, START_TAGS } from './tags.js';
import { countMoves, HEADER_LINE, scanGame, type ScannedGame } from './tokens.js';
import { checkVariantTags } from './variants.js';

function startOf(
  tags: readonly TagToken[],
  main: Line,
  orientation: Orientation | null,
  warn: Warn,
): CheckersPosition | null {
  // An unknown value is written `?`, in this tag as in any.
  const fens = tags.filter(({ name, value }) => name === 'FEN' && !/^[?\s]*$/.test(value));
  const starts = fens.map(({ value, offset }) =>
    locate(offset, () => positionBefore(main.steps[0], numericFen(value, orientation), warn)),
  );
  const other = starts.findIndex((start) => !sameBoard(start, starts[0]));
  if (other >= 0) throw new RecordFault('the game has two different FEN tags', fens[other].offset);
  if (fens.length === 0 && tags.some(({ name, value }) => name === 'SetUp' && value === '1')) {
    warn('the SetUp tag promises a FEN, but there is none: read from the usual start');
  }
  return starts[0] ?? null;
}

/** PlayStrategy's `P1` moves first and wins as `1-0`: it is `Black`, and `P2Elo` is `WhiteElo`. */
function withColours(tags: readonly TagToken[]): readonly TagToken[] {
  if (tags.some(({ name }) => name === 'Black' || name === 'White')) return tags;
  return tags.map((tag) => ({
    ...tag,
    name: tag.name.replace(/^P[12](?=[A-Z]|$)/, (player) => (player === 'P1' ? 'Black' : 'White')),
  }));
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
  const orientation = orientationOf(tags, game.tokens, warn);
  const { main, result } = parseLines(game.tokens, orientation, warn);
  const stated = startOf(tags, main, orientation, warn);
  const start = stated ?? (setup.fen === undefined ? START : parseFen(setup.fen));
  return { root: replay(main, start, warn), tags: headerOf(withColours(tags), result, warn) };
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

export function pdnReader(setup: Setup = {}): RecordReader<CheckersPosition> {
  return new ScanningReader({
    find(text, from, state) {
      const game = scanGame(text, from, state);
      return game && { ...game, build: (warn) => buildGame(game, setup, warn) };
    },
    restart: HEADER_LINE,
    whyUnusable,
  });
}
