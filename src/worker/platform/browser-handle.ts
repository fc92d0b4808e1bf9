import type { WorkerHandle } from '../protocol.js';

export function handleOf(worker: Worker): WorkerHandle {
  return {
    endpoint: worker,
    onFailure(listener) {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        listener(event.message || 'its worker could not start');
      });
    },
    setBusy() {},
    terminate: () => worker.terminate(),
  };
}
