// From a file's bytes to text, whichever encoding it was saved in.
import { InputError } from './errors.js';

/** Enough of the start to tell the encoding by. */
const SNIFF_BYTES = 32;
const LINE_FEED = 0x0a;

/** Bytes 0x80 to 0x9f. Some Node releases decode `windows-1252` as Latin-1, which lacks these. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const NOT_TEXT = [
  ['PK\x03\x04', 'a zip archive or an office document: unpack it, or save it as plain text'],
  ['\x1f\x8b', 'compressed with gzip: unpack it first'],
  ['%PDF', 'a PDF document: copy the text out of it'],
  ['{\\rtf', 'rich text: save it as plain text'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\xff\xfe\0\0', 'in UTF-32: save it as UTF-8'],
  ['\0\0\xfe\xff', 'in UTF-32: save it as UTF-8'],
];

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function tryUtf8(bytes: Uint8Array): string | null {
  try {
    return utf8.decode(bytes);
  } catch {
    return null;
  }
}

/** The length of the UTF-8 sequence that `byte` would begin. */
function sequenceLength(byte: number): number {
  return byte < 0xc2 || byte > 0xf4 ? 1 : Math.clz32(~byte << 24);
}

/** The length of `bytes` without a last sequence that the next chunk may complete. */
function completeLength(bytes: Uint8Array): number {
  for (let at = Math.max(0, bytes.length - 3); at < bytes.length; at++) {
    if (at + sequenceLength(bytes[at]) > bytes.length) return at;
  }
  return bytes.length;
}

/** Collections are joined from many files, so each character is UTF-8 if it can be. */
function decodeMixed(bytes: Uint8Array): string {
  const characters = [];
  for (let at = 0; at < bytes.length;) {
    const length = sequenceLength(bytes[at]);
    const continued = length > 1 && bytes[at + 1] >> 6 === 0b10;
    const character = continued ? tryUtf8(bytes.subarray(at, at + length)) : null;
    characters.push(character ?? WINDOWS_1252[bytes[at] - 0x80] ?? String.fromCharCode(bytes[at]));
    at += character ? length : 1;
  }
  return characters.join('');
}

function joinBytes(head: Uint8Array, tail: Uint8Array): Uint8Array {
  if (head.length === 0) return tail;
  const joined = new Uint8Array(head.length + tail.length);
  joined.set(head);
  joined.set(tail, head.length);
  return joined;
}

/** Decodes chunk by chunk. It throws an `InputError` for a file that is not text. */
export class Decoder {
  /** Set once the encoding has had to be guessed. */
  warning: string | null = null;
  private held: Uint8Array = new Uint8Array();
  /** `null` for a file of single bytes, `undefined` until that is known. */
  private utf16: TextDecoder | null | undefined;

  push(chunk: Uint8Array): string {
    return this.decode(joinBytes(this.held, chunk), false);
  }

  end(): string {
    return this.decode(this.held, true);
  }

  private decode(bytes: Uint8Array, final: boolean): string {
    if (this.utf16 !== undefined) return this.decodeKnown(bytes, final);
    this.held = bytes.slice();
    // A typed line is not kept waiting. Two bytes already show a mark, or the zeros of UTF-16.
    const isLine = bytes.length > 1 && bytes.at(-1) === LINE_FEED;
    if (bytes.length < SNIFF_BYTES && !final && !isLine) return '';
    this.held = new Uint8Array();
    this.utf16 = this.sniff(bytes.subarray(0, SNIFF_BYTES));
    return this.decodeKnown(bytes, final).replace(/^\uFEFF/, '');
  }

  private decodeKnown(bytes: Uint8Array, final: boolean): string {
    if (this.utf16) return this.utf16.decode(bytes, { stream: !final });
    const complete = bytes.subarray(0, final ? bytes.length : completeLength(bytes));
    this.held = bytes.slice(complete.length);
    const text = tryUtf8(complete);
    if (text === null) this.warning = 'the text is not UTF-8: read as Latin-1 (Windows-1252)';
    return text ?? decodeMixed(complete);
  }

  private sniff(bytes: Uint8Array): TextDecoder | null {
    const head = String.fromCharCode(...bytes);
    const kind = NOT_TEXT.find(([magic]) => head.startsWith(magic));
    if (kind) throw new InputError(`the file is ${kind[1]}`);
    if (head.startsWith('\xff\xfe')) return new TextDecoder('utf-16le');
    if (head.startsWith('\xfe\xff')) return new TextDecoder('utf-16be');
    if (!head.includes('\0')) return null;

    // In UTF-16 the zero bytes of ASCII characters all stand at even offsets, or all at odd ones.
    const hasZeros = (parity: number) => bytes.some((byte, at) => !byte && at % 2 === parity);
    if (hasZeros(0) && hasZeros(1)) throw new InputError('the file is binary data, not text');
    this.warning = 'the file has no byte-order mark: read as UTF-16';
    return new TextDecoder(hasZeros(1) ? 'utf-16le' : 'utf-16be');
  }
}

export function decodeText(bytes: Uint8Array): { text: string; warning: string | null } {
  const decoder = new Decoder();
  const text = decoder.push(bytes) + decoder.end();
  return { text, warning: decoder.warning };
}
