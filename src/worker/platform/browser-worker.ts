import type { Endpoint } from 'comlink';
import { ResourceError } from '../../base/errors.js';
import { serve } from '../serve.js';
import { browserCache } from './browser-cache.js';
import { handleOf } from './browser-handle.js';
import { withOffered } from './offered-cache.js';

/** Where the site offers tables, seen from this script. Only the site's own build defines it. */
declare const OFFERED_TABLES: string | undefined;

async function loadAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new ResourceError(`cannot load ${url.pathname} (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A helper thread is this same script, by its own address: a bundler cannot nest it in itself. */
const spawnWorker = () => handleOf(new Worker(self.location.href, { type: 'module' }));

const cache =
  typeof OFFERED_TABLES === 'string'
    ? withOffered(browserCache(), new URL(OFFERED_TABLES, self.location.href))
    : browserCache();

// Some browsers let no worker start another.
serve(self as Endpoint, { loadAsset, cache }, 'Worker' in self ? spawnWorker : undefined);
