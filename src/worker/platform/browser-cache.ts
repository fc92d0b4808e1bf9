import { createStore, del, get, set } from 'idb-keyval';
import type { Cache } from '../../game/engine.js';
import { messageOf, ResourceError } from '../../base/errors.js';

/** IndexedDB, where a write is one transaction and so atomic. */
export function browserCache(): Cache {
  const store = createStore('plybench-cache', 'entries');
  return {
    async read(name) {
      try {
        return (await get<Uint8Array>(name, store)) ?? null;
      } catch {
        return null;
      }
    },
    async write(name, bytes) {
      try {
        // A copy, because a view of shared memory cannot be stored.
        await set(name, new Uint8Array(bytes), store);
      } catch (error) {
        throw new ResourceError(`cannot save in the browser's storage (${messageOf(error)})`);
      }
    },
    async remove(name) {
      try {
        await del(name, store);
      } catch {
        // Storage that cannot be opened holds nothing to remove.
      }
    },
  };
}
