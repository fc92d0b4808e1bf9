// The games of a job in their standard format, in the order of their indices.
import { readFileSync } from 'node:fs';
import { InputError } from '../../base/errors.js';
import { GrowingFile, holdsData, replaceFile } from '../../base/node/files.js';
import type { ItemResult } from '../result-schema.js';

/** A file's path, or a function that prints each record. */
export type RecordTarget = string | ((text: string) => void);

export type Saveable = Pick<ItemResult, 'index' | 'record'>;

interface Sink {
  put(block: string): void;
  end(): void;
}

function blockOf(record: string | undefined): string {
  return record === undefined ? '' : `${record.trimEnd()}\n\n`;
}

/** Whether `held` is some of `blocks`, in their order. A kill may have cut the last one short. */
function isMadeOf(held: Buffer, blocks: readonly string[]): boolean {
  let rest = held;
  for (const block of blocks) {
    const bytes = Buffer.from(block);
    const present = rest.subarray(0, bytes.length);
    if (present.equals(bytes.subarray(0, present.length))) rest = rest.subarray(present.length);
  }
  return rest.length === 0;
}

/** Appends to a file whose first `heldBytes` are what the first blocks would write. */
function appendTo(path: string, heldBytes: number): Sink {
  const file = new GrowingFile(path);
  let toSkip = heldBytes;
  return {
    put(block) {
      const bytes = Buffer.from(block);
      if (toSkip < bytes.length) file.append(bytes.subarray(toSkip));
      toSkip = Math.max(0, toSkip - bytes.length);
    },
    end: () => file.close(),
  };
}

/** Leaves the file as it is until the end, and then replaces it at once. */
function rewrite(path: string): Sink {
  const blocks: Buffer[] = [];
  return {
    put: (block) => void blocks.push(Buffer.from(block)),
    end: () => replaceFile(path, Buffer.concat(blocks)),
  };
}

/** A record waits here for those before it. */
export class SavedRecords {
  private readonly waiting = new Map<number, string>();
  private readonly sink: Sink;
  private next = 0;

  /**
   * `indices` are all that are to be saved, ascending, and `earlier` the results that are there
   * already. A file that holds anything but their records is refused.
   */
  constructor(
    target: RecordTarget,
    private readonly indices: readonly number[],
    earlier: readonly Saveable[],
  ) {
    for (const { index, record } of earlier) this.waiting.set(index, blockOf(record));
    this.sink =
      typeof target === 'string'
        ? this.openFile(target)
        : { put: (block) => block && target(block.slice(0, -1)), end() {} };
    this.writeReady();
  }

  add({ index, record }: Saveable): void {
    this.waiting.set(index, blockOf(record));
    this.writeReady();
  }

  /** Also writes the records that wait for others which have not come. */
  close(): void {
    for (const index of this.indices.slice(this.next)) this.write(index);
    this.sink.end();
  }

  private openFile(path: string): Sink {
    if (!holdsData(path)) return appendTo(path, 0);
    const held = readFileSync(path);
    const blocks = this.indices.map((index) => this.waiting.get(index));
    if (
      !isMadeOf(
        held,
        blocks.filter((block) => block !== undefined),
      )
    ) {
      throw new InputError(`${path} holds other games than this job's: save to another file`);
    }
    // Another shard, or a stop, may have left gaps, which appending cannot fill.
    const gap = blocks.indexOf(undefined);
    const ready = Buffer.from(blocks.slice(0, gap < 0 ? undefined : gap).join(''));
    return held.equals(ready.subarray(0, held.length))
      ? appendTo(path, held.length)
      : rewrite(path);
  }

  private writeReady(): void {
    while (this.waiting.has(this.indices[this.next])) this.write(this.indices[this.next++]);
  }

  private write(index: number): void {
    this.sink.put(this.waiting.get(index) ?? '');
    this.waiting.delete(index);
  }
}
