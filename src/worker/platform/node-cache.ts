import envPaths from 'env-paths';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BlobStore, ByteRange } from '../../game/engine.js';
import { messageOf, ResourceError } from '../../base/errors.js';

export function cacheFolder(): string {
  return process.env.PLYBENCH_CACHE || envPaths('plybench', { suffix: '' }).cache;
}

function readRange(path: string, { offset, length }: ByteRange): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(file, buffer, 0, length, offset));
  } finally {
    closeSync(file);
  }
}

/** An engine has its own thread and waits for what it reads, so the thread pool would only slow it. */
async function readBlob(path: string, range?: ByteRange): Promise<Uint8Array> {
  return range ? readRange(path, range) : readFileSync(path);
}

/** A file for each blob. */
export function fileCache(folder: string = cacheFolder()): BlobStore {
  return {
    read: (name, range) => readBlob(join(folder, name), range).catch(() => null),
    async write(name, bytes) {
      const { default: writeFileAtomic } = await import('write-file-atomic');
      const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      try {
        await mkdir(folder, { recursive: true });
        // A search does not wait for the disk: what a power cut tears fails its checksum.
        await writeFileAtomic(join(folder, name), data, { fsync: false });
      } catch (error) {
        throw new ResourceError(`cannot save in ${folder} (${messageOf(error)})`);
      }
    },
    remove: (name) => rm(join(folder, name), { force: true }).catch(() => {}),
  };
}
