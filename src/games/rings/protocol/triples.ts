// The input of the contest protocol: integers between any white space, three at a time.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_RINGS_DIGITS } from '../../../base/limits.js';
import { TOO_MANY_DIGITS } from '../rules/position.js';

/** An integer, or the digits of one that is too long for a `number`. Any negative one is −1. */
export type Value = number | string;

const EXACT_DIGITS = 15;
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const ZERO = 48;
const LAST_ASCII = 127;

/** JavaScript's white space includes the no-break space and the byte-order mark. */
function isSpace(code: number): boolean {
  if (code <= SPACE) return code === SPACE || (code >= TAB && code <= RETURN);
  return code > LAST_ASCII && /\s/.test(String.fromCharCode(code));
}

/** Reads text that arrives in pieces of any size, keeping no more than one unfinished word. */
export class TripleReader {
  /** The triple that `next` found, and the line on which it began. */
  readonly values: [Value, Value, Value] = [0, 0, 0];
  tripleLine = 1;

  private text = '';
  private at = 0;
  /** How much of the word at `at` earlier pieces held, so that it is not read again. */
  private unfinished = 0;
  private ended = false;
  private count = 0;
  private line = 1;
  private afterReturn = false;

  push(text: string): void {
    this.text = this.text.slice(this.at) + text;
    this.at = 0;
  }

  end(): void {
    this.ended = true;
  }

  /** Moves on to the next triple, or returns false if the text so far holds no more. */
  next(): boolean {
    while (this.skipSpace()) {
      const value = this.readWord();
      if (value === null) return false;
      if (this.count === 0) this.tripleLine = this.line;
      this.values[this.count++] = value;
      if (this.count === 3) {
        this.count = 0;
        return true;
      }
    }
    if (!this.ended || this.count === 0) return false;
    const found = this.count === 1 ? 'one number' : 'two numbers';
    throw new InputError(`line ${this.tripleLine}: the last triple is incomplete: it has ${found}`);
  }

  /** The line of the next word in the text so far, if there is one. */
  nextLine(): number | null {
    return this.skipSpace() ? this.line : null;
  }

  /** Whether a word follows. */
  private skipSpace(): boolean {
    const { text } = this;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code === RETURN || (code === LINE_FEED && !this.afterReturn)) this.line++;
      this.afterReturn = code === RETURN;
      if (!isSpace(code)) return true;
    }
    return false;
  }

  /** Gives `null` if the word may go on in the next piece. */
  private readWord(): Value | null {
    const { text, at: start } = this;
    let end = start + this.unfinished;
    let value = 0;
    let isPlain = end === start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= ZERO && code <= ZERO + 9) value = value * 10 + (code - ZERO);
      else if (isSpace(code)) break;
      else isPlain = false;
    }
    const mayGoOn = end === text.length && !this.ended;
    this.unfinished = mayGoOn ? end - start : 0;
    if (mayGoOn && end - start <= MAX_RINGS_DIGITS + 1) return null;
    this.at = end;
    if (isPlain && end - start <= EXACT_DIGITS) return value;
    const word = text.slice(start, end);
    return isPlain && word[0] !== '0' && word.length <= MAX_RINGS_DIGITS
      ? word
      : this.parseWord(word);
  }

  /** The slow way: for a sign, leading zeros, a word in pieces or a stray one. */
  private parseWord(word: string): Value {
    const [, sign, padded] = /^([-+−]?)(\d+)$/.exec(word) ?? [];
    if (!padded) throw new InputError(`line ${this.line}: ${quote(word)} is not an integer`);
    if (padded.length > MAX_RINGS_DIGITS) {
      throw new InputError(`line ${this.line}: ${TOO_MANY_DIGITS}`);
    }
    const digits = padded.replace(/^0+/, '');
    if (digits !== '' && sign !== '' && sign !== '+') return -1;
    return digits.length > EXACT_DIGITS ? digits : Number(digits);
  }
}
