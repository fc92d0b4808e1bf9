// A bare list of moves, as people paste it, in a game whose moves are cells.
import { plainSigns } from '../base/text.js';
import type { Found, Warn } from './reader.js';
import type { GameRecord } from './record.js';

/** The words of a list, without move numbers and punctuation. */
export function wordsOf(text: string): string[] {
  return plainSigns(text)
    .toLowerCase()
    .split(/[\s,;\u200b"“”]+/)
    .map((word) => word.replace(/^\d+[.):]\.*|^\d+$|^\.+$/, '').replace(/\.$/, ''))
    .filter(Boolean);
}

/**
 * The list in the `gap` between records that begins at `from`, unless that is a title or a footer.
 * `alone` says that the text has no other record.
 */
export function findMoveList<Position>(
  gap: string,
  from: number,
  alone: boolean,
  isMoveWord: (word: string) => boolean,
  read: (list: string, warn: Warn) => GameRecord<Position>,
): Found<Position> | null {
  for (const { 0: line, index } of gap.matchAll(/\S.*/g)) {
    const words = wordsOf(line);
    const moves = words.filter(isMoveWord);
    // A title may mention one cell. With no other record to go to, more is a damaged list.
    const isList =
      moves.length === words.length || (alone && (moves.length > 1 || moves[0] === words[0]));
    if (moves.length > 0 && isList) {
      const build = (warn: Warn): GameRecord<Position> => read(gap.slice(index), warn);
      return { start: from + index, end: from + gap.length, build };
    }
  }
  return null;
}
