import {
  appendFileSync,
  closeSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import type WriteFileAtomic from 'write-file-atomic';
import { ResourceError } from '../errors.js';
import { causeOf } from './cause.js';

const BLOCK_BYTES = 65_536;

/** Whether writing to `path` from its start would destroy something. */
export function holdsData(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return !!stats?.isFile() && stats.size > 0;
}

function writingTo<Value>(path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw new ResourceError(`cannot write ${path}: ${causeOf(error)}`, { cause: error });
  }
}

/** All at once, so that a full disk or a kill cannot cost what the file held before. */
export function replaceFile(path: string, data: string | Buffer): void {
  // Loaded only here, since it would slow the start of every command.
  const atomic: typeof WriteFileAtomic = createRequire(import.meta.url)('write-file-atomic');
  // A device or a pipe must be written to, not replaced.
  const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  writingTo(path, () => (isSpecial ? writeFileSync : atomic.sync)(path, data));
}

export function readRange(path: string, from: number, to: number): Buffer {
  const bytes = Buffer.alloc(to - from);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, bytes, 0, bytes.length, from);
  closeSync(descriptor);
  return bytes;
}

/** Whether the file stops in the middle of a line. */
export function endsMidLine(path: string): boolean {
  const { size } = statSync(path);
  return size > 0 && readRange(path, size - 1, size).toString() !== '\n';
}

/** A file that is appended to without a buffer: what was written survives a kill. */
export class GrowingFile {
  private readonly descriptor: number;
  private size: number;

  constructor(private readonly path: string) {
    this.descriptor = writingTo(this.path, () => openSync(path, 'a'));
    this.size = fstatSync(this.descriptor).size;
  }

  append(data: string | Uint8Array): void {
    // Two runs on one file would do the same work twice. Unlike a lock, this check leaves nothing
    // behind after a kill.
    const stats = fstatSync(this.descriptor);
    if (stats.isFile() && stats.size !== this.size) {
      throw new ResourceError(`another process is writing to ${this.path}`);
    }
    writingTo(this.path, () => appendFileSync(this.descriptor, data));
    this.size += Buffer.byteLength(data);
  }

  /** Removes what follows the last line end. */
  dropLastLine(): void {
    for (let end = -1; end < 0 && this.size > 0;) {
      const from = Math.max(0, this.size - BLOCK_BYTES);
      end = readRange(this.path, from, this.size).lastIndexOf('\n');
      this.size = from + end + 1;
    }
    writingTo(this.path, () => ftruncateSync(this.descriptor, this.size));
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
