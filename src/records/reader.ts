// Streaming, written once: a game's `Scanner` finds one record in a text, and this feeds it.
import { InputError } from '../base/errors.js';
import type { Setup } from '../game/game.js';
import { MAX_RECORD_CHARACTERS, MAX_RECORD_NODES, MAX_VARIATION_NESTING } from '../base/limits.js';
import type { GameRecord, ReadResult, RecordFormats, RecordReader } from './record.js';
import { matchAt } from '../base/text.js';

/** What is wrong with one record, and where in the scanned text. */
export class RecordFault extends InputError {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Runs `action`, and places its complaint at `offset`. */
export function locate<Value>(offset: number, action: () => Value, prefix = ''): Value {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof RecordFault) throw error;
    throw new RecordFault(prefix + error.message, offset);
  }
}

/** The limit that a record's tree has gone past, if any. */
export function excess(nodes: number, nesting: number): string | null {
  if (nodes > MAX_RECORD_NODES) return `the record is past the limit of ${MAX_RECORD_NODES} moves`;
  if (nesting <= MAX_VARIATION_NESTING) return null;
  return `variations are nested past the limit of ${MAX_VARIATION_NESTING} deep`;
}

export type Warn = (warning: string) => void;

/** A record's extent. Finding it is cheap and may be repeated; it is built once. */
export interface Found<Position> {
  readonly start: number;
  /** The length of the text, if more text could still belong to the record. */
  readonly end: number;
  build(warn: Warn): GameRecord<Position>;
}

export interface ScanState {
  /** No more text will come. */
  readonly final: boolean;
  /** No record has been found yet. */
  readonly first: boolean;
}

export interface Scanner<Position> {
  /** The next record at or after `from`, or `null` if the rest of the text holds none. */
  find(text: string, from: number, state: ScanState): Found<Position> | null;
  /** Global. Where reading takes up again after a record that is too long. */
  readonly restart: RegExp;
  /** Why a text with no record in it is of no use. */
  whyUnusable(text: string): string;
}

/** A scanner looks no further past a record than the end of the line, or this far. */
const LOOKAHEAD = 1024;
/** An unfinished record longer than this is scanned again only when it has grown so much. */
const EAGER_LENGTH = 1 << 16;
const GROWTH = 4;
const MAX_WARNINGS = 20;
/** Its control words stand among the moves, where they could be misread. */
const RICH_TEXT = '{\\rtf';

function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (text[at] === '\n') count++;
  return count;
}

export class ScanningReader<Position> implements RecordReader<Position> {
  private text = '';
  /** How far `text` has been read, and the line there. */
  private offset = 0;
  private line = 1;
  private count = 0;
  private rescanAt = 0;
  private skipping = false;
  private afterCarriageReturn = false;

  constructor(private readonly scanner: Scanner<Position>) {}

  push(piece: string): ReadResult<Position>[] {
    if (piece === '') return [];
    const rest = this.afterCarriageReturn ? piece.replace(/^\n/, '') : piece;
    this.afterCarriageReturn = piece.endsWith('\r');
    this.text += rest.replace(/\r\n?/g, '\n');
    if (this.count === 0 && this.text.startsWith(RICH_TEXT)) {
      throw new InputError('it is rich text: save it as plain text');
    }
    return this.text.length < this.rescanAt ? [] : this.drain(false);
  }

  end(): ReadResult<Position>[] {
    const results = this.drain(true);
    if (this.count > 0) return results;
    throw new InputError(this.text.trim() ? this.scanner.whyUnusable(this.text) : 'it is empty');
  }

  private drain(ended: boolean): ReadResult<Position>[] {
    const results = [];
    for (let result = this.next(ended); result; result = this.next(ended)) results.push(result);
    this.text = this.text.slice(this.offset);
    this.offset = 0;
    const { length } = this.text;
    this.rescanAt =
      length > EAGER_LENGTH ? Math.min(GROWTH * length, MAX_RECORD_CHARACTERS + 1) : 0;
    return results;
  }

  private next(ended: boolean): ReadResult<Position> | null {
    if (this.skipping && !this.skipToRestart()) return null;
    const { text, offset } = this;
    const overfull = text.length - offset > MAX_RECORD_CHARACTERS;
    const first = this.count === 0;
    const found = this.scanner.find(text, offset, { final: ended || overfull, first });
    if (!found) {
      if (overfull && first) throw new InputError(this.scanner.whyUnusable(text));
      if (overfull) this.advance(text.length - LOOKAHEAD);
      return null;
    }
    this.skipping = found.end - found.start > MAX_RECORD_CHARACTERS;
    const settled = text.length - found.end > LOOKAHEAD || text.includes('\n', found.end);
    if (!ended && !settled && !this.skipping) {
      if (overfull) this.advance(found.start);
      return null;
    }
    this.advance(found.start);
    const result = this.build(found);
    this.advance(this.skipping ? found.start + MAX_RECORD_CHARACTERS : found.end);
    return result;
  }

  private build(found: Found<Position>): ReadResult<Position> {
    const index = ++this.count;
    const warnings = new Set<string>();
    try {
      if (this.skipping) {
        throw new InputError(`the record is past the limit of ${MAX_RECORD_CHARACTERS} characters`);
      }
      const record = found.build((warning) => {
        warnings.add(warnings.size < MAX_WARNINGS ? warning : 'and more');
      });
      return { index, line: this.line, ok: true, record, warnings: [...warnings] };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const at = error instanceof RecordFault ? error.offset : found.start;
      const line = this.line + countLines(this.text, found.start, at);
      return { index, line, ok: false, error: error.message };
    }
  }

  private skipToRestart(): boolean {
    const restart = matchAt(this.scanner.restart, this.text, this.offset);
    this.advance(restart?.index ?? Math.max(this.offset, this.text.length - LOOKAHEAD));
    this.skipping = !restart;
    return !this.skipping;
  }

  private advance(to: number): void {
    this.line += countLines(this.text, this.offset, to);
    this.offset = to;
  }
}

type Readable<Position> = Pick<RecordFormats<Position>, 'createReader'>;

/** Every record of a whole text. It throws an `InputError` if there is none, good or bad. */
export function readText<Position>(
  formats: Readable<Position>,
  text: string,
  setup?: Setup,
): ReadResult<Position>[] {
  const reader = formats.createReader(setup);
  return [...reader.push(text), ...reader.end()];
}

/** The first record of a text, which must be a good one. */
export function readRecord<Position>(
  formats: Readable<Position>,
  text: string,
  setup?: Setup,
): GameRecord<Position> {
  const [result] = readText(formats, text, setup);
  if (!result.ok) throw new InputError(result.error);
  return result.record;
}
