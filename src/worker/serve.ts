import { expose, type Endpoint } from 'comlink';
import type { HelperThread, Host } from '../game/engine.js';
import { WorkerConnection } from './connection.js';
import type { WorkerHandle } from './protocol.js';
import { Service } from './service.js';

export function helperOn(worker: WorkerHandle): HelperThread {
  const connection = new WorkerConnection(worker);
  return {
    join: (module, memory) => connection.call((service) => service.join(module, memory)),
    help: (...call) => connection.call((service) => service.help(...call)),
    close: () => connection.close(),
  };
}

/** Makes this thread a worker. It must run before any top-level await, or a call is lost. */
export function serve(
  parent: Endpoint,
  platform: Omit<Host, 'spawnHelper'>,
  spawnWorker?: () => WorkerHandle,
): void {
  const host = { ...platform, spawnHelper: spawnWorker && (() => helperOn(spawnWorker())) };
  expose(new Service(host, (message) => parent.postMessage(message)), parent);
}
