import { MAX_RINGS_DIGITS } from '../game/limits.js';

const CHUNK_BYTES = 65_536;
/** A full buffer still has room for the longest line: three piles and some words. */
const CAPACITY = CHUNK_BYTES + 3 * MAX_RINGS_DIGITS + 1024;
const ZERO = 48;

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
    if (value >= 1000) return this.addText(String(value));
    const { bytes } = this;
    const small = value | 0;
    if (small >= 100) bytes[this.length++] = ZERO + ((small / 100) | 0);
    if (small >= 10) bytes[this.length++] = ZERO + (((small / 10) | 0) % 10);
    bytes[this.length++] = ZERO + (small % 10);
  }

  /** Empties the buffer. */
  take(): Uint8Array<ArrayBuffer> {
    const chunk = this.bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}
