// The contest protocol: triples in, verdicts out. docs/rings.md describes it.
import { InputError } from '../../../base/errors.js';
import { AsciiBuffer } from '../tables/ascii-buffer.js';
import { isLost, isLostSmall } from '../engine/closed-form.js';
import { mapTriple, type Triple } from '../rules/rules.js';
import { codeNames, contains, indexOf, refusalOf, STANDARD_BOX } from '../tables/table.js';
import type { Box, MoveTable } from '../tables/table.js';
import { TripleReader, type Value } from './triples.js';

type Chunks<Item> = AsyncGenerator<Item, void, void>;
type Bytes = Uint8Array<ArrayBuffer>;

/** Gives the move table of the standard rules. */
export type FillMoveTable = (box: Box) => Promise<MoveTable>;

/** Why `answerTriples` returned: it wants input, its output taken, a table printed, or no more. */
type Pause = 'empty' | 'full' | 'debug' | 'finished';

function isNegative(value: Value): boolean {
  return typeof value === 'number' && value < 0;
}

class Contest {
  readonly reader = new TripleReader();
  readonly output = new AsciiBuffer();
  finished = false;
  private debugging = false;

  constructor(
    private readonly table: MoveTable,
    private readonly fill: FillMoveTable,
  ) {}

  /** Answers all that has been pushed to the reader. */
  async *answer(): Chunks<Bytes> {
    let pause: Pause;
    do {
      pause = this.answerTriples();
      if (pause === 'debug') yield* this.answerWithTable();
      yield this.output.take();
    } while (pause === 'full' || pause === 'debug');
    this.finished = pause === 'finished';
  }

  /** The hot loop, kept apart from the generators, which V8 optimises less well. */
  private answerTriples(): Pause {
    const { reader, output } = this;
    const { values } = reader;
    while (reader.next()) {
      if (values[0] === 0 && values[1] === 0 && values[2] === 0) return 'finished';
      if (isNegative(values[0]) || isNegative(values[1]) || isNegative(values[2])) {
        output.addText('Toggling debug mode\n');
        this.debugging = !this.debugging;
      } else if (this.debugging) {
        return 'debug';
      } else {
        this.addEcho(values);
        this.addVerdict(values);
      }
      if (output.isFull) return 'full';
    }
    return 'empty';
  }

  private async *answerWithTable(): Chunks<Bytes> {
    const { reader, output } = this;
    const box = mapTriple(reader.values, Number);
    const refusal = refusalOf(box);
    if (refusal) {
      throw new InputError(`line ${reader.tripleLine}: debug mode prints a table, but ${refusal}`);
    }
    const table = contains(this.table.box, box) ? this.table : await this.fill(box);
    const endings = codeNames(table.rules).map((name) => `] = ${name}\n`);
    this.addEcho(box);
    for (let a = 0; a <= box[0]; a++) {
      for (let b = 0; b <= box[1]; b++) {
        const opening = `M[${a},${b},`;
        const row = indexOf(table.box, [a, b, 0]);
        for (let c = 0; c <= box[2]; c++) {
          output.addText(opening);
          output.addNumber(c);
          output.addText(endings[table.codes[row + c]]);
          if (output.isFull) yield output.take();
        }
      }
    }
    this.addVerdict(box);
  }

  private addEcho(values: Triple<Value>): void {
    for (let pile = 0; pile < 3; pile++) {
      const value = values[pile];
      if (typeof value === 'number') this.output.addNumber(value);
      else this.output.addText(value);
      this.output.addText(' ');
    }
  }

  private addVerdict(values: Triple<Value>): void {
    this.output.addText(this.isLost(values) ? 'Frodo wins\n' : 'Bilbo wins\n');
  }

  private isLost(values: Triple<Value>): boolean {
    const { 0: a, 1: b, 2: c } = values;
    if (typeof a !== 'number' || typeof b !== 'number' || typeof c !== 'number') {
      // Reading a bigint is most of the cost here, and only c mod 4 matters: its last two digits.
      return isLost([BigInt(a), BigInt(b), BigInt(typeof c === 'string' ? +c.slice(-2) : c)]);
    }
    const { box, codes } = this.table;
    if (a > box[0] || b > box[1] || c > box[2]) return isLostSmall(a, b, c);
    return codes[(a * (box[1] + 1) + b) * (box[2] + 1) + c] === 0;
  }
}

/**
 * Yields the output as the input arrives, in constant memory, and stops reading at `0 0 0`.
 * On bad input it yields the answers so far, then throws an `InputError` that names the line.
 * `onUnread` is told the line of any input that had already arrived after `0 0 0`.
 */
export async function* runContest(
  input: AsyncIterable<string> | Iterable<string>,
  fill: FillMoveTable,
  onUnread?: (line: number) => void,
): Chunks<Bytes> {
  const contest = new Contest(await fill(STANDARD_BOX), fill);
  try {
    for await (const text of input) {
      contest.reader.push(text);
      yield* contest.answer();
      if (!contest.finished) continue;
      const line = contest.reader.nextLine();
      if (line !== null) onUnread?.(line);
      return;
    }
    contest.reader.end();
    yield* contest.answer();
  } catch (error) {
    yield contest.output.take();
    throw error;
  }
}
