import type { WorkerHandle } from '../protocol.js';
import { handleOf } from './browser-handle.js';

export function spawnWorker(): WorkerHandle {
  const worker = new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' });
  return handleOf(worker);
}
