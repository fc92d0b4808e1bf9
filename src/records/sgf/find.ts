// SGF among other text, for a game's scanner.
import { RecordFault, type Found, type Warn } from '../reader.js';
import type { GameRecord } from '../record.js';
import { parseSgf, type SgfNode } from './syntax.js';

export const SGF_START = String.raw`\(\s*;(?=\s*(?:[;()]|[a-z]+\s*\[|$))`;
const SGF_REMAINS = /;\s*[BW]\s*\[|\b(?:GM|SZ|AB|AW)\[/i;

export function findSgf<Position>(
  text: string,
  start: number,
  read: (root: SgfNode, warn: Warn) => GameRecord<Position>,
): Found<Position> {
  const { root, end } = parseSgf(text, start);
  return {
    start,
    end,
    build(warn) {
      if (root instanceof RecordFault) throw root;
      return read(root, warn);
    },
  };
}

/** A game that has lost its beginning, in the `gap` between records that begins at `from`. */
export function findSgfRemains(gap: string, from: number): Found<never> | null {
  const remains = SGF_REMAINS.exec(gap);
  if (!remains) return null;
  const start = from + remains.index;
  const build = (): never => {
    throw new RecordFault('SGF stands outside a game: its opening (; is missing', start);
  };
  return { start, end: from + gap.length, build };
}
