// Blobs that the site offers, such as endgame tables that were built elsewhere. They are files in
// one folder, which `index.txt` lists, a name a line.
import type { BlobStore, ByteRange } from '../../game/engine.js';

export const OFFER_INDEX = 'index.txt';

/** A search waits for the index, so a host that does not answer is soon given up. */
const INDEX_TIMEOUT_MS = 3000;
const BLOB_TIMEOUT_MS = 120_000;
const PARTIAL_CONTENT = 206;

async function fetchIndex(folder: URL): Promise<Set<string>> {
  const signal = AbortSignal.timeout(INDEX_TIMEOUT_MS);
  const response = await fetch(new URL(OFFER_INDEX, folder), { signal });
  return new Set(response.ok ? (await response.text()).split(/\s+/) : []);
}

async function fetchBlob(url: URL, range?: ByteRange): Promise<Uint8Array | null> {
  const end = range ? range.offset + range.length : Infinity;
  const headers = range && { Range: `bytes=${range.offset}-${end - 1}` };
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(BLOB_TIMEOUT_MS) });
  if (!response.ok) return null;
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A host may ignore a range, and send the whole file.
  return response.status === PARTIAL_CONTENT ? bytes : bytes.subarray(range?.offset, end);
}

/** `own`, which also reads what it lacks from `folder`. */
export function withOffered(own: BlobStore, folder: URL): BlobStore {
  let index: Promise<Set<string>> | undefined;

  async function readOffered(name: string, range?: ByteRange): Promise<Uint8Array | null> {
    index ??= fetchIndex(folder).catch(() => new Set());
    return (await index).has(name)
      ? fetchBlob(new URL(name, folder), range).catch(() => null)
      : null;
  }

  return {
    ...own,
    read: async (name, range) => (await own.read(name, range)) ?? readOffered(name, range),
  };
}
