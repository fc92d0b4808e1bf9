import { MAX_RINGS_DIGITS } from '../../../base/limits.js';

const CHUNK_BYTES = 65_536;
/** A full buffer still has room for the longest line: three piles and some words. */
const CAPACITY = CHUNK_BYTES + 3 * MAX_RINGS_DIGITS + 1024;
const ZERO = 48;
const LARGEST_INT32 = 2 ** 31 - 1;

/** Gathers millions of short lines into chunks, several times faster than joining strings. */
export class AsciiBuffer {
  private readonly bytes = new Uint8Array(CAPACITY);
  private length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  addText(text: string): void {
    const { bytes, length } = this;
    for (let at = 0; at < text.length; at++) bytes[length + at] = text.charCodeAt(at);
    this.length = length + text.length;
  }

  /** A whole number from 0 up. */
  addNumber(value: number): void {
    if (value > LARGEST_INT32) return this.addText(String(value));
    let rest = value | 0;
    let end = this.length + 1;
    for (let power = 10; power <= rest; power *= 10) end++;
    for (let at = end - 1; at >= this.length; at--) {
      const tens = (rest / 10) | 0;
      this.bytes[at] = ZERO + rest - 10 * tens;
      rest = tens;
    }
    this.length = end;
  }

  /** Empties the buffer. */
  take(): Uint8Array<ArrayBuffer> {
    const chunk = this.bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}
