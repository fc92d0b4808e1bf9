// The browser without a bundler: the build puts the worker beside this code, as `worker.js`.
import type { WorkerHandle } from '../protocol.js';
import { handleOf } from './browser-handle.js';

export function spawnWorker(): WorkerHandle {
  const script = new URL(/* @vite-ignore */ './worker.js', import.meta.url);
  if (script.origin === self.origin) {
    // Spelled out, since a bundler that is given the built script finds the worker by these words.
    return handleOf(
      new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), { type: 'module' }),
    );
  }
  // A worker's script must have the page's origin, but may import from any that allows it by CORS.
  // Its address is never revoked, because helper threads start from it too.
  const relay = new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' });
  return handleOf(new Worker(URL.createObjectURL(relay), { type: 'module' }));
}
