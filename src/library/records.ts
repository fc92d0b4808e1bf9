// Records as the library exports them, with each argument checked.
import * as v from 'valibot';
import * as decoding from '../base/decode.js';
import { mustBe, parse } from '../base/schema.js';
import type { Setup } from '../game/game.js';
import * as checkers from '../games/checkers/records/formats.js';
import * as gomoku from '../games/gomoku/records/formats.js';
import * as hex from '../games/hex/records/formats.js';
import { readText } from '../records/reader.js';
import type { GameRecord, MoveNode, ReadResult, RecordFormats } from '../records/record.js';
import * as tree from '../records/tree.js';
import { CHECKERS, GOMOKU, HEX, readSetup, text, type Shapes } from './games.js';

const tags = v.array(v.object({ name: text, values: v.array(text) }));
const header = v.object({ tags });
/** One level of a tree, which is too deep for a schema that recurses. */
const branch = v.object({ children: v.array(v.unknown()) });
/** A year or a round may come as a number. */
const field = v.nullish(v.union([text, v.number()], mustBe('a string')));
const summary = v.object({ first: field, second: field, event: field, date: field, result: field });
const anyFormats = v.object(
  { createReader: v.function() },
  mustBe('hexFormats, checkersFormats or gomokuFormats'),
);
const someBytes = v.custom(
  (bytes) => ArrayBuffer.isView(bytes) && 'length' in bytes,
  mustBe('a Uint8Array'),
);

function recordCheck({ position }: Shapes): (record: GameRecord<unknown>) => void {
  const whole = v.object({ tags, root: branch, cursor: v.nullish(v.array(v.number())) });
  const node = v.object({
    ...branch.entries,
    move: v.nullish(text),
    position,
    comment: v.nullish(text),
    properties: v.optional(tags),
  });
  return (record) => {
    parse('record', whole, record);
    const pending: unknown[] = [record.root];
    while (pending.length > 0) {
      for (const child of parse('node', node, pending.pop()).children) pending.push(child);
    }
  };
}

function checked<Position>(
  formats: RecordFormats<Position>,
  shapes: Shapes,
): RecordFormats<Position> {
  const checkRecord = recordCheck(shapes);
  return {
    ...formats,
    createReader(setup) {
      const reader = formats.createReader(readSetup(shapes, setup));
      return { push: (piece) => reader.push(parse('text', text, piece)), end: () => reader.end() };
    },
    writers: formats.writers.map((writer) => ({
      ...writer,
      write(record) {
        checkRecord(record);
        return writer.write(record);
      },
    })),
    summarise(record) {
      parse('record', header, record);
      return formats.summarise(record);
    },
    makeTags(fields) {
      parse('summary', summary, fields);
      return formats.makeTags(fields);
    },
  };
}

export const checkersFormats = checked(checkers.checkersFormats, CHECKERS);
export const gomokuFormats = checked(gomoku.gomokuFormats, GOMOKU);
export const hexFormats = checked(hex.hexFormats, HEX);

/** Every record of a whole text. It throws an `InputError` if there is none, good or bad. */
export function readRecords<Position>(
  formats: Pick<RecordFormats<Position>, 'createReader'>,
  whole: string,
  setup?: Setup,
): ReadResult<Position>[] {
  parse('formats', anyFormats, formats);
  return readText(formats, parse('text', text, whole), setup);
}

/** The nodes from this one to the end of its line. */
export function mainLine<Position>(from: MoveNode<Position>): MoveNode<Position>[] {
  let node: unknown = from;
  do [node] = parse('node', branch, node).children;
  while (node);
  return tree.mainLine(from);
}

export function decodeText(bytes: Uint8Array): { text: string; warning: string | null } {
  parse('bytes', someBytes, bytes);
  return decoding.decodeText(bytes);
}
