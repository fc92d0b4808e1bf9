import { wrap, type Remote } from 'comlink';
import { ResourceError } from '../base/errors.js';
import type { ProgressMessage, WorkerHandle } from './protocol.js';
import type { Service } from './service.js';

/** Comlink calls to one worker. They fail when it dies, where Comlink's own would wait for ever. */
export class WorkerConnection {
  private readonly service: Remote<Service>;
  private readonly pending = new Set<(error: Error) => void>();
  private failure: Error | null = null;

  constructor(
    private readonly worker: WorkerHandle,
    onProgress?: (message: ProgressMessage) => void,
  ) {
    this.service = wrap<Service>(worker.endpoint);
    worker.endpoint.addEventListener('message', (event) => {
      const { data } = event as MessageEvent<ProgressMessage>;
      if (data.progressOf !== undefined) onProgress?.(data);
    });
    worker.onFailure((reason) => this.close(new ResourceError(`the engine crashed: ${reason}`)));
    worker.setBusy(false);
  }

  get closed(): boolean {
    return this.failure !== null;
  }

  call<Result>(send: (service: Remote<Service>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const reply = send(this.service);
      this.pending.add(reject);
      this.worker.setBusy(true);
      void reply.then(resolve, reject).finally(() => {
        this.pending.delete(reject);
        if (this.pending.size === 0) this.worker.setBusy(false);
      });
    });
  }

  close(reason: Error = new ResourceError('the engine was closed')): void {
    if (this.failure) return;
    this.failure = reason;
    for (const reject of this.pending) reject(reason);
    this.worker.terminate();
  }
}
