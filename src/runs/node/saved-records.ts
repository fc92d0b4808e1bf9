// The games of a job in their standard format, in the order of their indices.
import { readFileSync } from 'node:fs';
import { InputError } from '../../base/errors.js';
import { GrowingFile, holdsData } from '../../base/node/files.js';
import type { ItemResult } from '../results.js';

/** A file's path, or a function that prints each record. */
export type RecordTarget = string | ((text: string) => void);

/**
 * A record waits here for those before it, so the file is always the beginning of the finished
 * one. A resumed job therefore never rewrites it: it checks what is there, and appends the rest.
 */
export class SavedRecords {
  private readonly waiting = new Map<number, string | undefined>();
  private readonly file: GrowingFile | null;
  private unchecked: Buffer;
  private next = 0;

  /** `indices` are those to be saved, ascending. */
  constructor(
    private readonly target: RecordTarget,
    private readonly indices: readonly number[],
  ) {
    const isFile = typeof target === 'string';
    this.unchecked = isFile && holdsData(target) ? readFileSync(target) : Buffer.alloc(0);
    this.file = isFile ? new GrowingFile(target) : null;
  }

  add({ index, record }: Pick<ItemResult, 'index' | 'record'>): void {
    this.waiting.set(index, record);
    while (this.waiting.has(this.indices[this.next])) this.write(this.indices[this.next++]);
  }

  /** Refuses a file that holds more than the results so far account for. */
  requireChecked(): void {
    if (this.unchecked.length > 0) throw this.foreignFileError();
  }

  /** Writes the records that wait for others which will never come. */
  flush(): void {
    for (const index of [...this.waiting.keys()].sort((a, b) => a - b)) this.write(index);
  }

  private write(index: number): void {
    const record = this.waiting.get(index);
    this.waiting.delete(index);
    if (record === undefined) return;
    if (typeof this.target !== 'string') return this.target(`${record.trimEnd()}\n`);
    const bytes = Buffer.from(`${record.trimEnd()}\n\n`);
    const present = this.unchecked.subarray(0, bytes.length);
    if (!present.equals(bytes.subarray(0, present.length))) throw this.foreignFileError();
    this.unchecked = this.unchecked.subarray(present.length);
    if (present.length < bytes.length) this.file?.append(bytes.subarray(present.length));
  }

  private foreignFileError(): InputError {
    return new InputError(`${this.target} holds other games than this job's: save to another file`);
  }
}
