// Blobs are files in the origin's private file system (OPFS). IndexedDB holds those of release 0.1,
// and all of them where a page may not write files: without HTTPS, or in an older Safari.
import { createStore, del, get, set } from 'idb-keyval';
import type { BlobStore, ByteRange } from '../../game/engine.js';
import { messageOf, ResourceError } from '../../base/errors.js';

const NAME = 'plybench-cache';

/** Browsers have `move`, though the standard does not yet. */
interface MovableFile extends FileSystemFileHandle {
  move(folder: FileSystemDirectoryHandle, name: string): Promise<void>;
}

async function openFolder(): Promise<FileSystemDirectoryHandle | null> {
  if (!['createWritable', 'move'].every((name) => name in FileSystemFileHandle.prototype))
    return null;
  return (await navigator.storage.getDirectory()).getDirectoryHandle(NAME, { create: true });
}

function boundsOf(range?: ByteRange): [start?: number, end?: number] {
  return range ? [range.offset, range.offset + range.length] : [];
}

/** A new file is empty until it is closed, so it is written under another name. */
async function writeFile(
  folder: FileSystemDirectoryHandle,
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const draft = (await folder.getFileHandle(`${name}.part`, { create: true })) as MovableFile;
  await new Blob([bytes]).stream().pipeTo(await draft.createWritable());
  await draft.move(folder, name);
}

export function browserCache(): BlobStore {
  const database = createStore(NAME, 'entries');
  let opening: Promise<FileSystemDirectoryHandle | null> | undefined;
  const opened = () => (opening ??= openFolder().catch(() => null));

  async function read(name: string, range?: ByteRange): Promise<Uint8Array | null> {
    const handle = await (await opened())?.getFileHandle(name).catch(() => null);
    if (!handle)
      return (await get<Uint8Array>(name, database))?.subarray(...boundsOf(range)) ?? null;
    return new Uint8Array(await (await handle.getFile()).slice(...boundsOf(range)).arrayBuffer());
  }

  return {
    read: (name, range) => read(name, range).catch(() => null),
    async write(name, bytes) {
      // A copy, because a view of shared memory cannot be stored.
      const copy = new Uint8Array(bytes);
      const folder = await opened();
      try {
        if (!folder) return await set(name, copy, database);
        // Two tabs may build the same table.
        await navigator.locks.request(`${NAME}/${name}`, () => writeFile(folder, name, copy));
      } catch (error) {
        throw new ResourceError(`cannot save in the browser's storage (${messageOf(error)})`);
      }
    },
    async remove(name) {
      // Storage that cannot be opened holds nothing to remove.
      await (await opened())?.removeEntry(name).catch(() => {});
      await del(name, database).catch(() => {});
    },
  };
}
