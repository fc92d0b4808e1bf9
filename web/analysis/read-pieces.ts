import type { ReadResult, RecordFormats } from '../../src/records/record.js';
import type { Piece } from './pieces.js';

/** The trees of a slice's games are alive together, so a small slice spares the collector. */
const SLICE_LENGTH = 2 ** 13;

/**
 * Each record with the latest piece, read only as far as they are asked for. It throws an
 * `InputError` for input that cannot be used at all.
 */
export async function* recordsIn<Position>(
  formats: RecordFormats<Position>,
  pieces: AsyncIterable<Piece>,
): AsyncGenerator<[ReadResult<Position>, Piece]> {
  const reader = formats.createReader();
  let piece: Piece = { text: '', progress: 0, warning: null };
  for await (piece of pieces) {
    for (let at = 0; at < piece.text.length; at += SLICE_LENGTH) {
      for (const result of reader.push(piece.text.slice(at, at + SLICE_LENGTH)))
        yield [result, piece];
    }
  }
  for (const result of reader.end()) yield [result, piece];
}
