// Node has the browser's streams too, but for a small part they cost six times the work itself.
import { promisify } from 'node:util';
import zlib from 'node:zlib';

export const gzip: (bytes: Uint8Array) => Promise<Uint8Array> = promisify(zlib.gzip);

/** Rejects if the bytes are cut short, or fail their checksum. */
export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  return zlib.gunzipSync(bytes);
}
