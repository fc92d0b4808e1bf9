// Finds the next Hex record in a text, and recognises its format by content.
import { quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import { RecordFault, type Found, type Scanner } from '../../../records/reader.js';
import { matchAt } from '../../../base/text.js';
import type { HexPosition } from '../rules/position.js';
import { isMoveWord, readMoveList, wordsOf } from './line.js';
import { readLink } from './links.js';
import { readSgf } from './sgf-read.js';
import { GAME_START, parseSgf } from './sgf-syntax.js';

const SGF_START = String.raw`\(\s*;(?=\s*(?:[;()]|[a-z]+\s*\[|$))`;
const SITE = String.raw`(?:hexworld\.org\/board|trmph\.com\/\w+\/board)`;
/** What follows `#` in a link is enough, if it begins a line. */
const FRAGMENT = String.raw`(?<=(?:^|\n)[ \t]{0,8})#\d+(?:x\d+)?(?:[rmnc]\d*)*(?:,(?! ?[a-z]{2})|(?<=[rmnc]\d*)(?!\S))`;
const RECORD_START = new RegExp(`(${SGF_START})|${SITE}|${FRAGMENT}`, 'gi');
/** To the first space, or past it if moves follow. */
const LINK = /[^\s<>"'“”()[\]]+(?: +(?=,|:[a-z]|[a-z]\d)[^\s<>"'“”()[\]]+)*/iy;
/** Lines of nothing but a link's moves, as a mail program leaves when it wraps a long one. */
const WRAPPED_LINES = /(?: *\n(?=\S)[a-z]{0,2}(?:[\d,][a-s]?|:[a-z]{0,3})+ *(?=\n|$))*/iy;
const SGF_REMAINS = /;\s*[BW]\s*\[|\b(?:GM|SZ|AB|AW)\[/i;
const PDN = /\[\s*(?:Event|FEN|GameType|Black|White)\s+"|^\s*[BW]:[BW][K\d:]|\b1\.\s*\d+-\d+\s/i;

/** The text between records: a title or a footer, unless it holds moves. */
function findInGap(
  gap: string,
  from: number,
  alone: boolean,
  setup: Setup,
): Found<HexPosition> | null {
  const end = from + gap.length;
  const remains = SGF_REMAINS.exec(gap);
  if (remains) {
    const start = from + remains.index;
    const build = () => {
      throw new RecordFault('SGF stands outside a game: its opening (; is missing', start);
    };
    return { start, end, build };
  }
  if (PDN.test(gap)) return null;
  for (const { 0: line, index } of gap.matchAll(/\S.*/g)) {
    const words = wordsOf(line);
    const moves = words.filter(isMoveWord);
    // A title may mention one cell. With no other record to go to, more is a damaged list.
    const isList =
      moves.length === words.length || (alone && (moves.length > 1 || moves[0] === words[0]));
    if (moves.length > 0 && isList) {
      const list = gap.slice(index);
      return { start: from + index, end, build: (warn) => readMoveList(list, setup, warn) };
    }
  }
  return null;
}

function findSgf(text: string, start: number, setup: Setup): Found<HexPosition> {
  const { root, end } = parseSgf(text, start);
  return {
    start,
    end,
    build(warn) {
      if (root instanceof RecordFault) throw root;
      return readSgf(root, setup, warn);
    },
  };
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

export function hexScanner(setup: Setup = {}): Scanner<HexPosition> {
  return {
    find(text, from, { first, final }) {
      const next = matchAt(RECORD_START, text, from);
      if (!next && !final) return null;
      // A link is found by its site, so what comes before that is no part of the gap.
      const gap = text.slice(from, next?.index).replace(/(?:https?:\/\/)?(?:www\.)?$/i, '');
      const inGap = findInGap(gap, from, first && !next, setup);
      if (inGap || !next) return inGap;
      if (next[1]) return findSgf(text, next.index, setup);
      const link = findLink(text, next.index, setup);
      // Only the whole of the next line shows whether the link ends here.
      return final || matchAt(/.*\n.*\n/y, text, link.end) ? link : null;
    },
    restart: GAME_START,
    whyUnusable: (text) =>
      PDN.test(text)
        ? 'this is a record of checkers or another draughts game, not of Hex'
        : `no SGF game, HexWorld or Trmph link, or list of moves is found in ${quote(text.trim())}`,
  };
}
