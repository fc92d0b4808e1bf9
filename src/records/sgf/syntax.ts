// SGF as a tree of properties, with no knowledge of the game.
import { quote } from '../../base/errors.js';
import { MAX_RECORD_WORDS } from '../../base/limits.js';
import { excess, RecordFault } from '../reader.js';
import type { Tag } from '../record.js';
import { matchAt } from '../../base/text.js';
import { unescapeValue } from './values.js';

export interface SgfNode {
  readonly offset: number;
  readonly properties: Tag[];
  readonly children: SgfNode[];
}

/** A `(` that opens a game and not a variation, by a property that only a root has. */
export const GAME_START = /\(\s*;\s*(?:[A-Z]{1,3}\s*\[[^[\]]*\]\s*){0,12}?(?:FF|GM|SZ)\s*\[/gi;
const AT_GAME_START = new RegExp(GAME_START.source, 'iy');

const SPACE = /[\s\u200b]*/y;
const NAME = /([A-Za-z]+)\s*(?=\[)/y;
const VALUE = /\s*\[([^\\\]]*(?:\\[^][^\\\]]*)*)\]/y;
const AFTER_VALUE = /\s*(?:[;()[]|[A-Za-z]+\s*\[)/y;
/** Little Golem does not escape its players' names: one ends where the next property begins. */
const UNESCAPED_NAME = /\[(.{0,100}?)\](?=PW\[|SZ\[)/y;
/** A value that was cut off runs on to the first `]` of the next game. */
const SWALLOWED_GAME = /\(\s*;\s*(?:FF|GM|AP|CA|SZ)\[[^[\]]*$/;
const MOVES_AFTER_END = /[^\n(]{0,200};\s*[BW]\[/y;

const CUT_OFF = 'the game is cut off: ) is missing';

/** Old SGF pads a name with small letters, as `AddBlack`; but `sz` and `Sz` are only miscased. */
function standardName(name: string): string {
  const capitals = name.replace(/[a-z]/g, '');
  return name.length > 2 && capitals ? capitals : name.toUpperCase();
}

class SgfParser {
  /** Holds the game's root as its only child. */
  private readonly top: SgfNode;
  private node: SgfNode;
  /** The nodes from which the open variations branch. */
  private readonly forks: SgfNode[] = [];
  private nodeCount = 0;
  private valueCount = 0;

  constructor(
    private readonly text: string,
    public at: number,
  ) {
    this.node = this.top = { offset: at, properties: [], children: [] };
  }

  parse(): SgfNode {
    let inNode = false;
    do {
      this.take(SPACE);
      const sign = this.text[this.at];
      if (sign === undefined) throw new RecordFault(CUT_OFF, this.node.offset);
      if ('();'.includes(sign)) {
        this.readSign(sign);
        inNode = sign === ';';
      } else if (inNode) this.readProperty();
      else throw this.unexpected();
    } while (this.forks.length > 0);
    if (matchAt(MOVES_AFTER_END, this.text, this.at)) {
      throw new RecordFault('moves follow the ) that closes the game', this.at);
    }
    return this.top.children[0];
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = matchAt(pattern, this.text, this.at);
    if (match) this.at += match[0].length;
    return match;
  }

  private unexpected(): RecordFault {
    const [rest] = this.text.slice(this.at, this.at + 20).split('\n');
    return new RecordFault(`${quote(rest)} is no SGF property (a ] in a text needs a \\)`, this.at);
  }

  private readSign(sign: string): void {
    if (sign === ';') {
      const child = { offset: this.at, properties: [], children: [] };
      this.node.children.push(child);
      this.node = child;
      this.nodeCount++;
    } else if (sign === '(') {
      if (this.forks.length > 0 && matchAt(AT_GAME_START, this.text, this.at)) {
        throw new RecordFault(CUT_OFF, this.node.offset);
      }
      this.forks.push(this.node);
    } else this.node = this.forks.pop()!;
    // The root is no move, and the game's own brackets are no variation.
    const limit = excess(this.nodeCount - 1, this.forks.length - 1);
    if (limit) throw new RecordFault(limit, this.at);
    this.at++;
  }

  private readProperty(): void {
    const written = this.take(NAME);
    if (!written) throw this.unexpected();
    const name = standardName(written[1]);
    const values = [];
    for (let value = this.readValue(name); value !== null; value = this.readValue(name)) {
      values.push(value);
      if (++this.valueCount > MAX_RECORD_WORDS) {
        throw new RecordFault(
          `the record is past the limit of ${MAX_RECORD_WORDS} values`,
          this.at,
        );
      }
    }
    if (values.length === 0) {
      this.at = this.text.length;
      throw new RecordFault(`the value of ${name} is not closed: ] is missing`, written.index);
    }
    this.node.properties.push({ name, values });
  }

  private readValue(name: string): string | null {
    const { text, at } = this;
    const value = this.take(VALUE)?.[1];
    if (value === undefined) return null;
    const isPlayer = name === 'PB' || name === 'PW';
    if (isPlayer && (/\](PW|SZ)\[/.test(value) || !matchAt(AFTER_VALUE, text, this.at))) {
      const unescaped = matchAt(UNESCAPED_NAME, text, at);
      if (unescaped) {
        this.at = at + unescaped[0].length;
        return unescaped[1];
      }
    }
    if (value.includes('(') && SWALLOWED_GAME.test(value)) {
      this.at = at;
      throw new RecordFault(`the value of ${name} is not closed: ] is missing`, at);
    }
    return unescapeValue(name, value);
  }
}

/** The game whose `(` is at `start`. A damaged one reaches to the start of the next. */
export function parseSgf(
  text: string,
  start: number,
): { root: SgfNode | RecordFault; end: number } {
  const parser = new SgfParser(text, start);
  try {
    return { root: parser.parse(), end: parser.at };
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    return { root: error, end: matchAt(GAME_START, text, parser.at)?.index ?? text.length };
  }
}
