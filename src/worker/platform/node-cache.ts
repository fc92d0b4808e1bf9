import envPaths from 'env-paths';
import { mkdir, open, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BlobStore, ByteRange } from '../../game/engine.js';
import { messageOf, ResourceError } from '../../base/errors.js';

export function cacheFolder(): string {
  return process.env.PLYBENCH_CACHE || envPaths('plybench', { suffix: '' }).cache;
}

async function readRange(path: string, { offset, length }: ByteRange): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, offset);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** A file for each blob. */
export function fileCache(folder: string = cacheFolder()): BlobStore {
  return {
    read(name, range) {
      const path = join(folder, name);
      return (range ? readRange(path, range) : readFile(path)).catch(() => null);
    },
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
