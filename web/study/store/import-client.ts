import { wrap, type Remote } from 'comlink';
import { ResourceError } from '../../../src/base/errors.js';
import type { ImportService } from './import-worker.js';

/** Gives `use` a worker of its own, which ends with it. */
export async function withImporter(
  use: (service: Remote<ImportService>) => Promise<void>,
): Promise<void> {
  const worker = new Worker(new URL('./import-worker.js', import.meta.url), { type: 'module' });
  // Comlink's calls stay pending when a worker dies.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) =>
      reject(new ResourceError(message || 'its worker could not start'));
  });
  try {
    await Promise.race([use(wrap(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
