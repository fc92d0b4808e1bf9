import type { Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Worker, type MessagePort } from 'node:worker_threads';
import type { WorkerHandle } from '../protocol.js';

/** The adapter is CommonJS, whose default export TypeScript takes for the whole module. */
export const endpointOf = nodeEndpoint as unknown as (port: Worker | MessagePort) => Endpoint;

export function spawnWorker(): WorkerHandle {
  // The parent's flags, such as --input-type, are not meant for this file.
  return handleOf(new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] }));
}

export function handleOf(worker: Worker): WorkerHandle {
  return {
    endpoint: endpointOf(worker),
    onFailure(listener) {
      worker.on('error', (error) => listener(error.message));
      worker.on('exit', (code) => listener(`its worker ended with status ${code}`));
    },
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}
