// From a file's bytes to text, chunk by chunk, in the encoding that is found or that SGF declares.
import { findSections, standardCharset } from './declared-charset.js';
import { encodingOf, LATIN_1 } from './encoding.js';
import { quote } from './errors.js';
import { MAX_RECORD_CHARACTERS } from './limits.js';

/** Fewer bytes are too few to tell UTF-16 by. */
const LEAST_BYTES = 32;
const LINE_FEED = 0x0a;
/** A lower byte is a character of its own in every encoding but UTF-16: a cut after it is safe. */
const LEAST_TRAIL_BYTE = 0x30;

const isAscii = (byte: number): boolean => byte < 0x80;

function joinBytes(head: Uint8Array, tail: Uint8Array): Uint8Array {
  const joined = new Uint8Array(head.length + tail.length);
  joined.set(head);
  joined.set(tail, head.length);
  return joined;
}

/** How many bytes can be decoded without those to come. A typed line is not kept waiting. */
function readyLength(bytes: Uint8Array): number {
  const length = bytes.findLastIndex((byte) => byte < LEAST_TRAIL_BYTE) + 1;
  if (length >= LEAST_BYTES || (length > 1 && bytes.at(-1) === LINE_FEED)) return length;
  return bytes.length > MAX_RECORD_CHARACTERS ? bytes.length : 0;
}

/** Decodes chunk by chunk. It throws an `InputError` for a file that is not text. */
export class Decoder {
  /** Set once the encoding has had to be guessed. */
  warning: string | null = null;
  private held: Uint8Array = new Uint8Array();
  private decoder = new TextDecoder();
  /** What the SGF game that is being read calls its character set. */
  private declared = '';
  private atStart = true;

  push(chunk: Uint8Array): string {
    const bytes = joinBytes(this.held, chunk);
    const ready = findSections(bytes.subarray(0, readyLength(bytes)), this.declared).unfinished;
    this.held = bytes.subarray(ready);
    return this.decode(bytes.subarray(0, ready));
  }

  end(chunk: Uint8Array = new Uint8Array()): string {
    return this.decode(joinBytes(this.held, chunk)) + this.decoder.decode();
  }

  private decode(bytes: Uint8Array): string {
    const { sections } = findSections(bytes, this.declared);
    const texts = sections.map(({ start, charset }, index) => {
      this.declared = charset;
      return this.decodeSection(bytes.subarray(start, sections[index + 1]?.start));
    });
    return texts.join('');
  }

  private decodeSection(bytes: Uint8Array): string {
    if (bytes.length === 0) return '';
    // UTF-16 holds for a whole file. Otherwise the first accent may come at any point.
    const label = this.decoder.encoding.startsWith('utf-16') ? null : this.labelOf(bytes);
    if (label && label !== this.decoder.encoding) this.decoder = new TextDecoder(label);
    this.atStart = false;
    // Without `stream`, some Node releases decode Windows-1252 as Latin-1, which lacks € and –.
    return this.decoder.decode(bytes, { stream: true });
  }

  private labelOf(bytes: Uint8Array): string | null {
    const { label, lacksMark } = encodingOf(bytes, this.atStart);
    if (lacksMark) this.warning = 'the file has no byte-order mark: read as UTF-16';
    // ASCII reads the same whatever the guess, and needs no warning.
    return this.withDeclared(label === LATIN_1 && bytes.every(isAscii) ? null : label);
  }

  /** `CA` names the character set, unless an editor has since saved the file in or out of Unicode. */
  private withDeclared(found: string | null): string | null {
    const declared = standardCharset(this.declared);
    const isLegacy = declared !== null && !declared.startsWith('utf');
    if (isLegacy && !found?.startsWith('utf')) return declared;
    if (found === LATIN_1) {
      const unknown =
        this.declared && !declared ? `, and CA ${quote(this.declared)} is unknown` : '';
      this.warning = `the text is not UTF-8${unknown}: read as Latin-1 (Windows-1252)`;
    } else if (isLegacy) {
      this.warning = `the text is not ${this.declared}, as CA says: read as UTF-8`;
    }
    return found;
  }
}

export function decodeText(bytes: Uint8Array): { text: string; warning: string | null } {
  const decoder = new Decoder();
  const text = decoder.end(bytes);
  return { text, warning: decoder.warning };
}
