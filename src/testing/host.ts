import { readFile } from 'node:fs/promises';

/** A cache that lives as long as the test. */
export function memoryCache(entries = new Map()) {
  return {
    entries,
    read: async (name) => entries.get(name)?.slice() ?? null,
    write: async (name, bytes) => void entries.set(name, bytes.slice()),
    remove: async (name) => void entries.delete(name),
  };
}

/** A host for an engine in the test's own thread; `checked` loads the bounds-checked cores. */
export function testHost({ checked = false, cache = memoryCache() } = {}) {
  return {
    cache,
    loadAsset: (url) =>
      readFile(new URL(checked ? url.href.replace(/\.wasm$/, '.checked.wasm') : url.href)),
  };
}
