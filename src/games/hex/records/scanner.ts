// Finds the next Hex record in a text, and recognises its format by content.
import { quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import { findMoveList } from '../../../records/move-list.js';
import { ScanningReader, type Found } from '../../../records/reader.js';
import type { RecordReader } from '../../../records/record.js';
import { findSgf, findSgfRemains, SGF_START } from '../../../records/sgf/find.js';
import { GAME_START } from '../../../records/sgf/syntax.js';
import { matchAt } from '../../../base/text.js';
import type { HexPosition } from '../rules/position.js';
import { isMoveWord, readMoveList } from './line.js';
import { readLink } from './links.js';
import { readSgf } from './sgf-read.js';

const SITE = String.raw`(?:hexworld\.org\/board|trmph\.com\/\w+\/board)`;
/** What follows `#` in a link is enough, if it begins a line. */
const FRAGMENT = String.raw`(?<=(?:^|\n)[ \t]{0,8})#\d+(?:x\d+)?(?:[rmnc]\d*)*(?:,(?! ?[a-z]{2})|(?<=[rmnc]\d*)(?!\S))`;
const RECORD_START = new RegExp(`(${SGF_START})|${SITE}|${FRAGMENT}`, 'gi');
/** To the first space, or past it if moves follow. */
const LINK = /[^\s<>"'“”()[\]]+(?: +(?=,|:[a-z]|[a-z]\d)[^\s<>"'“”()[\]]+)*/iy;
/** Lines of nothing but a link's moves, as a mail program leaves when it wraps a long one. */
const WRAPPED_LINES = /(?: *\n(?=\S)[a-z]{0,2}(?:[\d,][a-s]?|:[a-z]{0,3})+ *(?=\n|$))*/iy;
const PDN = /\[\s*(?:Event|FEN|GameType|Black|White)\s+"|^\s*[BW]:[BW][K\d:]|\b1\.\s*\d+-\d+\s/i;

/** The text between records: a title or a footer, unless it holds moves. */
function findInGap(
  gap: string,
  from: number,
  alone: boolean,
  setup: Setup,
): Found<HexPosition> | null {
  const remains = findSgfRemains(gap, from);
  if (remains || PDN.test(gap)) return remains;
  return findMoveList(gap, from, alone, isMoveWord, (list, warn) =>
    readMoveList(list, setup, warn),
  );
}

function findLink(text: string, start: number, setup: Setup): Found<HexPosition> {
  const [firstLine] = matchAt(LINK, text, start)!;
  const [wrapped] = matchAt(WRAPPED_LINES, text, start + firstLine.length)!;
  return {
    start,
    end: start + firstLine.length + wrapped.length,
    build(warn) {
      if (wrapped) warn('the link is taken to go on after its line break');
      return readLink(firstLine + wrapped.replace(/\s/g, ''), setup, warn);
    },
  };
}

export function hexReader(setup: Setup = {}): RecordReader<HexPosition> {
  return new ScanningReader({
    find(text, from, { first, final }) {
      const next = matchAt(RECORD_START, text, from);
      if (!next && !final) return null;
      // A link is found by its site, so what comes before that is no part of the gap.
      const gap = text.slice(from, next?.index).replace(/(?:https?:\/\/)?(?:www\.)?$/i, '');
      const inGap = findInGap(gap, from, first && !next, setup);
      if (inGap || !next) return inGap;
      if (next[1]) return findSgf(text, next.index, (root, warn) => readSgf(root, setup, warn));
      const link = findLink(text, next.index, setup);
      // Only the whole of the next line shows whether the link ends here.
      return final || matchAt(/.*\n.*\n/y, text, link.end) ? link : null;
    },
    restart: GAME_START,
    whyUnusable: (text) =>
      PDN.test(text)
        ? 'this is a record of checkers or another draughts game, not of Hex'
        : `no SGF game, HexWorld or Trmph link, or list of moves is found in ${quote(text.trim())}`,
  });
}
