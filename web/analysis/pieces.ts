// A file or a pasted text, read piece by piece so that its size does not matter.

const PIECE_BYTES = 2 ** 18;

export interface Piece {
  readonly text: string;
  /** The part of the input that came before it, from 0 to 1. */
  readonly progress: number;
  /** Set once the encoding has had to be guessed. */
  readonly warning: string | null;
}

/** Throws an `InputError` for a file that is not text. */
export async function* piecesOf(input: Blob | string): AsyncGenerator<Piece, void> {
  if (typeof input === 'string') return yield { text: input, progress: 0, warning: null };
  // Only bytes need the decoder, which is large.
  const decoder = new (await import('../../src/base/decode.js')).Decoder();
  for (let start = 0; start < input.size; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    const bytes = new Uint8Array(await input.slice(start, end).arrayBuffer());
    const text = end < input.size ? decoder.push(bytes) : decoder.end(bytes);
    yield { text, progress: start / input.size, warning: decoder.warning };
  }
}
