// The formats of five in a row, each recognised by its content.
import { quote } from '../../../base/errors.js';
import { matchAt } from '../../../base/text.js';
import type { Setup } from '../../../game/game.js';
import { findMoveList } from '../../../records/move-list.js';
import { ScanningReader, type Found, type Scanner } from '../../../records/reader.js';
import type { RecordFormats } from '../../../records/record.js';
import { findSgf, findSgfRemains, SGF_START } from '../../../records/sgf/find.js';
import { sgfHeader } from '../../../records/sgf/header.js';
import { GAME_START } from '../../../records/sgf/syntax.js';
import { parsePosition } from '../rules/notation.js';
import type { GomokuPosition } from '../rules/position.js';
import { isMoveWord, leftOutOfList, readMoveList, writeMoveList } from './line.js';
import { PSQ_START, psqWriter, readPsq } from './psq.js';
import { readSgf, writeSgf } from './sgf.js';
import { refuseOtherRules } from './variants.js';

const POSITION_START = String.raw`(?<=(?:^|\n)[ \t]{0,8})(?:exact )?(?:size|row|black|white|move)=`;
const RECORD_START = new RegExp(`(${SGF_START})|(${PSQ_START})|${POSITION_START}`, 'gi');
/** Texts that have words like cells, and are no list of moves. */
const FOREIGN: readonly (readonly [string, RegExp])[] = [
  ['a Renju database, and Renju is not supported', /<\s*(?:database|rules)\b|^.?RenLib/i],
  ['a link to a game of Hex', /hexworld\.org|trmph\.com\/hex/i],
  ['a record of checkers or chess', /\[\s*(?:Event|FEN|GameType|Black|White)\s+"/i],
];

function findInGap(
  gap: string,
  from: number,
  alone: boolean,
  setup: Setup,
): Found<GomokuPosition> | null {
  if (FOREIGN.some(([, pattern]) => pattern.test(gap))) return null;
  return (
    findSgfRemains(gap, from) ??
    findMoveList(gap, from, alone, isMoveWord, (list, warn) => {
      // A title may name the rules.
      refuseOtherRules(gap);
      return readMoveList(list, setup, warn);
    })
  );
}

function findPosition(text: string, start: number): Found<GomokuPosition> {
  const [line] = matchAt(/.*/y, text, start)!;
  return {
    start,
    end: start + line.length,
    build: () => ({ tags: [], root: { move: null, position: parsePosition(line), children: [] } }),
  };
}

function scannerOf(setup: Setup = {}): Scanner<GomokuPosition> {
  return {
    find(text, from, { first, final }) {
      const next = matchAt(RECORD_START, text, from);
      if (!next && !final) return null;
      const inGap = findInGap(text.slice(from, next?.index), from, first && !next, setup);
      if (inGap || !next) return inGap;
      const start = next.index;
      if (next[1]) return findSgf(text, start, (root, warn) => readSgf(root, setup, warn));
      if (!next[2]) return findPosition(text, start);
      const end = matchAt(RECORD_START, text, start + 1)?.index ?? text.length;
      return { start, end, build: (warn) => readPsq(text.slice(start, end), setup, warn) };
    },
    restart: new RegExp(`${GAME_START.source}|${PSQ_START}`, 'gi'),
    whyUnusable(text) {
      const [foreign] = FOREIGN.find(([, pattern]) => pattern.test(text)) ?? [];
      if (foreign) return `this is ${foreign}`;
      return `no SGF game, Piskvork file, position or list of moves is found in ${quote(text.trim())}`;
    },
  };
}

export const gomokuFormats: RecordFormats<GomokuPosition> = {
  createReader: (setup) => new ScanningReader(scannerOf(setup)),
  writers: [
    { id: 'sgf', title: 'SGF', extension: 'sgf', write: writeSgf },
    psqWriter,
    {
      id: 'moves',
      title: 'list of moves',
      extension: 'txt',
      write: writeMoveList,
      leavesOut: leftOutOfList,
    },
  ],
  ...sgfHeader,
};
