import { createReadStream } from 'node:fs';
import { InputError } from '../../game/errors.js';
import { causeOf } from '../failure.js';

/** Windows saves "Unicode" text as UTF-16, after a byte-order mark. */
function encodingOf([first]: Uint8Array): string {
  if (first === 0xff) return 'utf-16le';
  return first === 0xfe ? 'utf-16be' : 'utf-8';
}

/** The text of a file, or of standard input for `-`, piece by piece. */
export async function* readText(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of file === '-' ? process.stdin : createReadStream(file)) {
      decoder ??= new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${causeOf(error)}`);
  }
  if (decoder) yield decoder.decode();
}
