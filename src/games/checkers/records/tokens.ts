// Finds one game in PDN text, and cuts it into tags and tokens.
import { MAX_RECORD_WORDS } from '../../../base/limits.js';
import { excess, RecordFault, type ScanState } from '../../../records/reader.js';
import { matchAt, plainSigns } from '../../../base/text.js';
import { HeaderRun, type TagToken } from './header.js';

export type TokenKind =
  | 'move'
  | 'number'
  | 'result'
  | 'strength'
  | 'glyph'
  | 'comment'
  | 'setup'
  | 'open'
  | 'close'
  | 'word';

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly offset: number;
}

export interface ScannedGame {
  readonly start: number;
  readonly end: number;
  readonly tags: readonly TagToken[];
  readonly tokens: readonly Token[];
  /** The title or other prose that was passed over to reach the game. */
  readonly skipped: string;
  readonly fault: RecordFault | null;
}

const DASH = String.raw`[\-\u2010-\u2015\u2212]`;
const HOP = String.raw`[ \t\xa0]{0,3}(?:${DASH}{1,2}|[x×:])\s{0,8}`;
const MOVE = String.raw`\d{1,2}(?:${HOP}\d{1,2}){1,20}(?!\d|${DASH}\d)`;
/** Here the standard lets the separator be left out: `a3b4`. */
const ALGEBRAIC_MOVE = String.raw`[a-h][1-8](?:(?:${HOP})?[a-h][1-8]){1,20}(?!\w)`;
const NUMBER = String.raw`\d{1,6} ?[.…]+`;
const FEN = String.raw`(?:FEN:? *)?["“]?[BW?] *: *[BW][ K]*(?:[a-l]?\d|:)`;
const TAG_START = String.raw`\[[^\S\n]*[\p{L}_][\p{L}\w\-]*[^\S\n]*["“”„]`;
const NAME = String.raw`\[\s*([\p{L}_][\p{L}\w\-]*)`;

const sticky = (source: string) => new RegExp(source, 'iuy');

/** With unseen marks, line comments, punctuation between moves, and a terminal's colour codes. */
const SPACE = sticky(String.raw`[\s\u200b\x1a\0]+|%.*|(?<=^|\n)[;#].*|[,;]|\x1b\[[\d;]*m`);
const TAG = sticky(String.raw`${NAME}\s*"([^"\\]*(?:\\[^][^"\\]*)*)"\s*\]`);
/** A tag that runs to the end of the text, where more text may yet close it. */
const OPEN_TAG = sticky(String.raw`${NAME}\s*"[^"\\]*(?:\\[^][^"\\]*)*(?:\\|"\s*)?$`);
/** Typographic, single, missing or unescaped quotes. */
const LOOSE_TAG = sticky(String.raw`${NAME}([ \t\xa0"“”„][^\[\]\n]*)\]`);
const TAG_NAME = sticky(NAME);
const NEXT_HEADER = sticky(String.raw`${TAG_START}|\[(?:Event|FEN) `);
const FEN_START = sticky(FEN);
const NEXT_GAME = sticky(`${NEXT_HEADER.source}|${FEN}`);
/** A FEN without its tag runs to the end of the line, or to the first numbered move. */
const BARE_FEN = sticky(String.raw`(?:FEN:? *)?((?:,\s*|[^\n{])+?)(?= ${NUMBER} *${MOVE}|[\n{]|$)`);
const BODY_START = sticky(
  String.raw`\(?${NUMBER}[\s.…]*(?:${MOVE}|[a-l]\d+[\-x:][a-l]\d|\{)|(?:1 +)?${MOVE}(?! +\p{L}{2})|\/FEN`,
);
const LINE_OF_PROSE = sticky(String.raw`[^\n][^\n\[]*`);
export const HEADER_LINE = new RegExp(String.raw`\n[^\S\n]*${TAG_START}`, 'gu');

/** The first that matches wins. */
const PATTERNS: readonly { kind: TokenKind; pattern: RegExp }[] = [
  { kind: 'result', pattern: sticky(String.raw`(?:1\/2|½)(?: ?${DASH} ?(?:1\/2|½))?`) },
  {
    kind: 'result',
    pattern: sticky(String.raw`(?:0 ?${DASH} ?[012]|[12] ?${DASH} ?0|1 ?${DASH} ?1)(?!\d)`),
  },
  { kind: 'move', pattern: sticky(MOVE) },
  {
    kind: 'number',
    pattern: sticky(String.raw`${NUMBER}|[.…]+|\d{1,3}(?= +(?:${MOVE}|${ALGEBRAIC_MOVE}))`),
  },
  { kind: 'move', pattern: sticky(ALGEBRAIC_MOVE) },
  // Against a move, an asterisk says that the move is forced.
  { kind: 'strength', pattern: sticky(String.raw`[!?]+|\([!?]+\)|(?<=\d)\*`) },
  { kind: 'result', pattern: sticky(String.raw`\*`) },
  { kind: 'glyph', pattern: sticky(String.raw`\$\d{1,9}(?!\d)`) },
  { kind: 'setup', pattern: sticky(String.raw`\/ *(?:FEN|[BW?]:)[^\/\n]{0,400}\/`) },
  { kind: 'open', pattern: sticky(String.raw`\(`) },
  { kind: 'close', pattern: sticky(String.raw`\)`) },
  { kind: 'word', pattern: sticky(String.raw`[^][^\s(){\[]*`) },
];

export function countMoves(text: string): number {
  return plainSigns(text).match(/(?<![\d-])\d\d?(?:[-x]\d\d?)+(?![\d-])/gi)?.length ?? 0;
}

class GameScanner {
  private readonly tags: TagToken[] = [];
  private readonly tokens: Token[] = [];
  private readonly header = new HeaderRun();
  private fault: RecordFault | null = null;
  private depth = 0;
  private moves = 0;
  private tokenCount = 0;

  constructor(
    private readonly text: string,
    private at: number,
    private readonly final: boolean,
  ) {}

  scan(): ScannedGame | null {
    const from = this.at;
    const start = this.skipProse();
    if (start === null) return null;
    const bare = this.sees(FEN_START) !== null;
    while (this.readHeader() && this.readBody() && !bare && this.headerGoesOn());
    const { text, at, tags, tokens, fault } = this;
    return { start, end: at, tags, tokens, fault, skipped: text.slice(from, start) };
  }

  private sees(pattern: RegExp): RegExpExecArray | null {
    return matchAt(pattern, this.text, this.at);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** As `take`, without the cost of a match: this runs several times a move. */
  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const found = pattern.test(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** Returns whether any text is left. */
  private skipSpace(): boolean {
    while (this.skip(SPACE));
    return this.at < this.text.length;
  }

  private fail(message: string, offset: number): void {
    this.fault ??= new RecordFault(message, offset);
  }

  private giveUp(message: string, offset: number): void {
    this.fail(message, offset);
    this.at = this.sees(HEADER_LINE)?.index ?? this.text.length;
  }

  /** After a fault, only the end of the game is still of interest. */
  private add(kind: TokenKind, text: string, offset: number): void {
    if (!this.fault) this.tokens.push({ kind, text, offset });
  }

  /** Moves to the start of a game, and returns it. Comments on the way open the game. */
  private skipProse(): number | null {
    let start: number | null = null;
    while (this.skipSpace()) {
      if (this.sees(NEXT_GAME) || this.sees(BODY_START)) {
        return start ?? this.at;
      }
      if (this.text[this.at] === '{') {
        start ??= this.at;
        this.readComment();
      } else this.take(LINE_OF_PROSE);
    }
    return null;
  }

  /** Returns false if the next game's header follows at once. */
  private readHeader(): boolean {
    const { tags, text } = this;
    if (this.sees(FEN_START)) {
      const offset = this.at;
      tags.push({ name: 'FEN', value: this.take(BARE_FEN)![1], offset });
      this.header.add(tags[tags.length - 1], false);
      return true;
    }
    for (let gap = this.at; this.skipSpace() && text[this.at] === '['; gap = this.at) {
      const tag = this.readTag();
      if (!tag) break;
      tags.push(tag);
      const next = this.header.add(tag, /\n\s*\n/.test(text.slice(gap, tag.offset)));
      if (next === null) continue;
      this.at = tags[next].offset;
      tags.length = next;
      return false;
    }
    return true;
  }

  private readTag(): TagToken | null {
    const offset = this.at;
    const strict = this.sees(TAG);
    // A value may span lines, but one that runs on past `]` at a line's end has lost its quote.
    if (strict && !/\][ \t]*\n/.test(strict[2])) {
      this.at += strict[0].length;
      return { name: strict[1], value: strict[2].replace(/\\(["\\\n])/g, '$1'), offset };
    }
    if (!this.final && this.skip(OPEN_TAG)) return null;
    const loose = this.take(LOOSE_TAG);
    if (loose) {
      const value = loose[2].trim().replace(/^["“”„'‘]|["“”'’]$/g, '');
      return { name: loose[1], value, offset };
    }
    if (!this.sees(NEXT_HEADER)) return null;
    this.fail('a tag is not closed: write it as [Event "…"]', offset);
    this.take(LINE_OF_PROSE);
    return { name: '', value: '', offset };
  }

  /** A remark between the tags of one header does not begin another game. */
  private headerGoesOn(): boolean {
    if (this.moves > 0 || this.at === this.text.length) return false;
    const name = this.sees(FEN_START) ? 'FEN' : this.sees(TAG_NAME)![1];
    return !this.header.has(name);
  }

  /** Returns false if a result has ended the game. */
  private readBody(): boolean {
    while (this.skipSpace() && !this.sees(NEXT_GAME)) {
      if (this.text[this.at] === '{') this.readComment();
      else if (this.readToken() === 'result' && this.depth <= 0) {
        while (this.take(/[ \t]*(?=\{)/y)) this.readComment();
        return false;
      }
    }
    return true;
  }

  private readToken(): TokenKind {
    const offset = this.at;
    const { kind } = PATTERNS.find(({ pattern }) => this.skip(pattern))!;
    this.add(kind, this.text.slice(offset, this.at), offset);
    if (kind === 'open') this.depth++;
    else if (kind === 'close') this.depth--;
    else if (kind === 'move' || kind === 'setup') this.moves++;
    const limit = excess(this.moves, this.depth);
    if (limit) this.giveUp(limit, offset);
    else if (++this.tokenCount > MAX_RECORD_WORDS) {
      this.giveUp(`the record is past the limit of ${MAX_RECORD_WORDS} words`, offset);
    }
    return kind;
  }

  /** A comment that has lost its closing brace must not swallow the games after it. */
  private readComment(): void {
    const { text, at: offset } = this;
    const brace = matchAt(/[{}]/g, text, offset + 1);
    if (brace?.[0] !== '}' && (brace || this.final)) {
      const header = matchAt(HEADER_LINE, text.slice(offset, brace?.index), 0);
      if (header) {
        this.at += header.index;
        return this.fail('a comment is not closed: } is missing', offset);
      }
    }
    const close = text.indexOf('}', offset);
    this.at = close < 0 ? text.length : close + 1;
    if (close < 0) this.fail('a comment is not closed: } is missing', offset);
    else this.add('comment', text.slice(offset + 1, close).trim(), offset);
  }
}

export function scanGame(text: string, from: number, { final }: ScanState): ScannedGame | null {
  return new GameScanner(text, from, final).scan();
}
