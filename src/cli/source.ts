// INPUT as a stream of bytes, text or records: it names a file, is `-`, or is the text itself.
import { createReadStream, statSync } from 'node:fs';
import { Decoder } from '../base/decode.js';
import { InputError, messageOf } from '../base/errors.js';
import type { Setup } from '../game/game.js';
import type { ReadResult, RecordReader } from '../records/record.js';
import type { CliGame } from './cli-game.js';
import { causeOf } from '../base/node/cause.js';
import { warn } from './output.js';

export interface Source {
  /** For messages. `null` when INPUT is the text itself. */
  readonly name: string | null;
  readonly bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** No record or position ends in an extension, or starts as a path does. */
const FILE_NAME = /^[^#[{\n]*[^./]\.[a-z]\w{1,4}$|^(?:\.{0,2}|~)\/(?!FEN)\w/i;
const ONE_WORD = /^[^\s#:[]+$/;

/** Each chunk costs a detection of its encoding, so it is large. */
const CHUNK_BYTES = 2 ** 18;
/** The trees of a piece's games are alive together, so a small piece spares the collector. */
const PIECE_LENGTH = 2 ** 14;

async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}

function exists(path: string): boolean {
  try {
    return statSync(path) !== undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}

export function openInput(input: string): Source {
  if (input === '-') return { name: 'standard input', bytes: readFile(input) };
  if (exists(input)) return { name: input, bytes: readFile(input) };
  if (FILE_NAME.test(input)) throw new InputError(`${input}: there is no such file`);
  return { name: null, bytes: [Buffer.from(input)] };
}

/** The complaint about a whole source, with its name. */
export function sourceError({ name, bytes }: Source, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  if (name !== null) return new InputError(`${name}: ${error.message}`);
  const mayBeFile = Array.isArray(bytes) && ONE_WORD.test(String(bytes[0]));
  return mayBeFile ? new InputError(`there is no such file, and ${messageOf(error)}`) : error;
}

/** A guess at the encoding is told on standard error, unless `quiet`. */
export async function* textIn({ name, bytes }: Source, quiet = false): AsyncGenerator<string> {
  if (name === null) {
    // INPUT came as text, so there is no encoding to detect.
    for await (const chunk of bytes) yield Buffer.from(chunk).toString();
    return;
  }
  const decoder = new Decoder();
  let told = quiet;
  const tell = (text: string) => {
    if (decoder.warning && !told) warn(`${name}: warning: ${decoder.warning}`);
    told ||= decoder.warning !== null;
    return text;
  };
  for await (const chunk of bytes) yield tell(decoder.push(chunk));
  yield tell(decoder.end());
}

function readerOf<Position>(
  { game, formats }: CliGame<Position>,
  setup: Setup,
): RecordReader<Position> {
  if (!formats) throw new InputError(`${game.title} has no record files`);
  // A bad `--size` or `--fen` is the command's fault, and not that of each record.
  game.start(setup);
  return formats.createReader(setup);
}

/** Each record as soon as it is complete. It throws an `InputError` if there is none. */
export async function* recordsIn<Position>(
  cli: CliGame<Position>,
  source: Source,
  setup: Setup = {},
  quiet = false,
): AsyncGenerator<ReadResult<Position>> {
  const reader = readerOf(cli, setup);
  const checked = (result: ReadResult<Position>): ReadResult<Position> => {
    const error = result.ok && cli.setupConflict?.(result.record.root.position, setup);
    return error ? { index: result.index, line: result.line, ok: false, error } : result;
  };
  try {
    for await (const text of textIn(source, quiet)) {
      for (let at = 0; at < text.length; at += PIECE_LENGTH) {
        yield* reader.push(text.slice(at, at + PIECE_LENGTH)).map(checked);
      }
    }
    yield* reader.end().map(checked);
  } catch (error) {
    throw sourceError(source, error);
  }
}

export function readRecords<Position>(
  cli: CliGame<Position>,
  input: string,
  setup?: Setup,
): AsyncGenerator<ReadResult<Position>> {
  return recordsIn(cli, openInput(input), setup);
}

/** All records, or only the one with this number, after which nothing more is read. */
export async function* selectRecords<Position>(
  results: AsyncIterable<ReadResult<Position>>,
  wanted: number | undefined,
): AsyncGenerator<ReadResult<Position>> {
  if (wanted === undefined) return yield* results;
  let count = 0;
  for await (const result of results) {
    count = result.index;
    if (count === wanted) return yield result;
  }
  throw new InputError(`there is no record ${wanted}: the last is record ${count}`);
}

/** `games.pdn:12: record 3: …` */
export function aboutRecord(
  { name }: Pick<Source, 'name'>,
  { index, line }: Pick<ReadResult<unknown>, 'index' | 'line'>,
  message: string,
): string {
  return name === null && index === 1
    ? message
    : `${name ?? 'text'}:${line}: record ${index}: ${message}`;
}

/** Tells a record's error or warnings on standard error. */
export function reportProblems(source: Pick<Source, 'name'>, result: ReadResult<unknown>): void {
  const problems = result.ok ? result.warnings.map((text) => `warning: ${text}`) : [result.error];
  for (const problem of problems) warn(aboutRecord(source, result, problem));
}
