import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { handleOf } from '../worker/platform/node.js';
import { helperOn } from '../worker/serve.js';

/** Node's workers cannot load TypeScript, so helpers run from the build. */
const WORKER = new URL('../../dist/src/worker/platform/node-worker.js', import.meta.url);

/** A blob store that lives as long as the test. */
export function memoryCache(entries = new Map()) {
  return {
    entries,
    read: async (name, { offset = 0, length = Infinity } = {}) =>
      entries.get(name)?.slice(offset, offset + length) ?? null,
    write: async (name, bytes) => void entries.set(name, bytes.slice()),
    remove: async (name) => void entries.delete(name),
  };
}

/**
 * A host for an engine in the test's own thread. `checked` loads the bounds-checked cores, and
 * `threads` lets it start real helper threads, which end with the test's process.
 */
export function testHost({ checked = false, threads = false, cache = memoryCache() } = {}) {
  return {
    cache,
    loadAsset: (url) =>
      readFile(new URL(checked ? url.href.replace(/\.wasm$/, '.checked.wasm') : url.href)),
    spawnHelper: threads
      ? () => helperOn(handleOf(new Worker(WORKER, { execArgv: [] })))
      : undefined,
  };
}
