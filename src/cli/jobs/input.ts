// The input of a job is read twice, to count it and then to work on it, so its bytes are held.
// Its records, which are many times larger, still stream.
import { createHash } from 'node:crypto';
import { decodeText } from '../../base/decode.js';
import { InputError, messageOf } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import { MAX_JOB_INPUT_MB } from '../../base/limits.js';
import { readText } from '../../records/reader.js';
import type { ReadResult, RecordFormats } from '../../records/record.js';
import type { CliGame } from '../cli-game.js';
import { openInput, recordsIn, sourceError, type Source } from '../source.js';

export interface HeldSource extends Source {
  readonly bytes: readonly Uint8Array[];
  readonly digest: string;
}

export async function holdInput(input: string): Promise<HeldSource> {
  const source = openInput(input);
  const hash = createHash('sha256');
  const bytes = [];
  let size = 0;
  try {
    for await (const chunk of source.bytes) {
      size += chunk.length;
      if (size > MAX_JOB_INPUT_MB * 2 ** 20) {
        throw new InputError(`it is past the limit of ${MAX_JOB_INPUT_MB} MB for a job: split it`);
      }
      bytes.push(chunk);
    }
  } catch (error) {
    throw sourceError(source, error);
  }
  for (const chunk of bytes) hash.update(chunk);
  return { name: source.name, bytes, digest: hash.digest('hex') };
}

export async function countOf(items: AsyncIterable<unknown>): Promise<number> {
  const iterator = items[Symbol.asyncIterator]();
  let count = 0;
  while (!(await iterator.next()).done) count++;
  return count;
}

/** Tags, variations, comments and move numbers belong to records, which may span lines. */
const RECORD_SIGN = /[[({]|(?:^|\s)\d+\./;
const REMARK = /^#(?:\s|$)/;

function readLine<Position>(
  formats: RecordFormats<Position>,
  text: string,
  setup: Setup,
  place: { index: number; line: number },
): ReadResult<Position> {
  try {
    const [result, ...more] = readText(formats, text, setup);
    if (more.length > 0) throw new InputError('the line holds more than one position');
    return { ...result, ...place };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...place, ok: false, error: messageOf(error) };
  }
}

/**
 * A list of positions or openings: game records, or else one to a line, as a FEN, a link or moves.
 * (To `read`, moves on several lines are one game.)
 */
export async function* entriesIn<Position>(
  cli: CliGame<Position>,
  source: HeldSource,
  setup: Setup,
): AsyncGenerator<ReadResult<Position>> {
  const lines = linesOf(source);
  if (!cli.formats || lines.length === 0 || lines.some(({ text }) => RECORD_SIGN.test(text))) {
    return yield* recordsIn(cli, source, setup);
  }
  cli.game.start(setup);
  for (const [offset, { text, line }] of lines.entries()) {
    yield readLine(cli.formats, text, setup, { index: offset + 1, line });
  }
}

function linesOf(source: HeldSource): { text: string; line: number }[] {
  try {
    return decodeText(Buffer.concat(source.bytes))
      .text.split(/\r\n?|\n/)
      .map((text, offset) => ({ text: text.trim(), line: offset + 1 }))
      .filter(({ text }) => text !== '' && !REMARK.test(text));
  } catch (error) {
    throw sourceError(source, error);
  }
}
