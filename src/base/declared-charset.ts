// SGF's `CA`: each game of a collection names its own character set. It must be found before the
// text is decoded, since in Shift_JIS, Big5 and GBK a second byte can be that of `\` or `]`.
import { MAX_RECORD_CHARACTERS } from './limits.js';

/** Bytes in one character set, from `start` to the start of the next section. */
export interface Section {
  readonly start: number;
  /** As the game names it; empty if it names none. */
  readonly charset: string;
}

/** The first node of a game or a variation. Group 1 is missing if the text ends within it. */
const FIRST_NODE =
  /\(\s*(?:;\s*[a-z]+\s*\[[^]*?(?:(\](?=\s*(?:[;)]|\(\s*;)))|$)|(?:;\s*[a-z]*\s*)?$)/gi;
const CHARSET = /[;\]]\s*(?:CA|ChArset)\s*\[\s*([\w.:-]+)\s*\]/i;
const ROOT_PROPERTY = /[;\]]\s*(?:FF|GM|SZ)\s*\[/i;

/** Windows' names for its code pages, which the Encoding Standard does not list. */
const CODE_PAGES = new Map([
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
]);

/** One character a byte, so that offsets in the text are offsets in the bytes. */
const bytewise = new TextDecoder('latin1');

/**
 * Cuts `bytes`, which begin in `charset`, where a game names another. From `unfinished` on they
 * hold part of a node, whose `CA` may be yet to come.
 */
export function findSections(
  bytes: Uint8Array,
  charset: string,
): { sections: Section[]; unfinished: number } {
  const sections = [{ start: 0, charset }];
  let unfinished = bytes.length;
  for (const { 0: node, 1: close, index } of bytewise.decode(bytes).matchAll(FIRST_NODE)) {
    if (!close && node.length <= MAX_RECORD_CHARACTERS) unfinished = index;
    const named = CHARSET.exec(node)?.[1] ?? (ROOT_PROPERTY.test(node) ? '' : charset);
    if (named !== charset) sections.push({ start: index, charset: (charset = named) });
  }
  return { sections, unfinished };
}

/** The Encoding Standard's name for a character set, or `null` if it has none. */
export function standardCharset(name: string): string | null {
  try {
    return new TextDecoder(CODE_PAGES.get(name.toLowerCase()) ?? name).encoding;
  } catch {
    return null;
  }
}
