// The one way to run an engine, in the browser and in Node.
import { spawnWorker } from '#platform';
import type { SearchOptions } from '../game/analysis.js';
import type { EngineKind, Task } from '../game/engine.js';
import { InputError, messageOf, ResourceError } from '../base/errors.js';
import { WorkerConnection } from './connection.js';
import type { Noted } from './notes.js';
import type { Footprint, ProgressMessage } from './protocol.js';
import type { GameId, TasksOf } from './registry.js';

/** A newer request took this one's place, or the engine was closed. */
export class ReplacedError extends Error {
  override readonly name: string = 'ReplacedError';
}

export interface RunOptions<Progress> {
  /** Stops the task, which then resolves with its best result so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface ClientOptions {
  /** Default: `wasm`, where the game has it. */
  readonly engine?: EngineKind;
  /** False works as a page without isolation headers must: on one thread, in slices. */
  readonly sharedMemory?: boolean;
  /** False takes the benchmark's cores without SIMD: checkers, and Hex to 128 cells. @internal */
  readonly simd?: boolean;
}

type Parts<T> =
  T extends Task<infer Request, infer Result, infer Progress>
    ? { request: Request; result: Noted<Result>; progress: Progress }
    : never;
type AnalyseOf<Tasks> = Parts<Tasks['analyse' & keyof Tasks]>;
type PositionOf<Tasks> = AnalyseOf<Tasks>['request'] extends { position: infer P } ? P : never;

interface Running {
  readonly id: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: never) => void;
  readonly reject: (error: Error) => void;
}

export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;
}

export class EngineClient<Tasks> {
  private connection: WorkerConnection | null = null;
  private running: Running | null = null;
  /** Resolves when the worker has answered every request that was sent. */
  private idle = Promise.resolve();
  private lastId = 0;
  private readonly stopFlag: Int32Array | undefined;

  constructor(
    private readonly game: string,
    private readonly options: ClientOptions = {},
  ) {
    const shared = options.sharedMemory !== false && canShareMemory();
    this.stopFlag = shared ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  }

  /** Runs a task. One that is still running is stopped, and rejects with a `ReplacedError`. */
  run<Name extends keyof Tasks & string>(
    task: Name,
    request: Parts<Tasks[Name]>['request'],
    { signal, onProgress }: RunOptions<Parts<Tasks[Name]>['progress']> = {},
  ): Promise<Parts<Tasks[Name]>['result']> {
    this.dropRunning('a newer request replaced this one');
    const id = ++this.lastId;
    const stop = (): void => this.stop(id);

    return new Promise((resolve, reject) => {
      const running = (this.running = { id, signal, onProgress, reject });
      signal?.addEventListener('abort', stop);
      // A request waits here for the last one to unwind, so that if it is replaced meanwhile, as
      // when an arrow key is held down, it costs the worker nothing.
      this.idle = this.idle.then(async () => {
        if (this.running === running) await this.send(running, task, request).then(resolve, reject);
      });
    }).finally(() => {
      signal?.removeEventListener('abort', stop);
      if (this.running?.id === id) this.running = null;
    }) as Promise<Parts<Tasks[Name]>['result']>;
  }

  analyse(
    position: PositionOf<Tasks>,
    options: SearchOptions & RunOptions<AnalyseOf<Tasks>['progress']> = {},
  ): Promise<AnalyseOf<Tasks>['result']> {
    const { signal, onProgress, ...search } = options;
    return this.run('analyse' as never, { ...search, position } as never, { signal, onProgress });
  }

  /** Ends the worker and frees its memory. A later request starts a new one. */
  close(): void {
    this.dropRunning('the engine was closed');
    this.connection?.close();
    this.connection = null;
  }

  /** A round trip to the worker with no work in it. @internal */
  ping(): Promise<void> {
    return this.connect().call((service) => service.ping());
  }

  /** @internal */
  footprint(): Promise<Footprint> {
    return this.connect().call((service) => service.footprint());
  }

  private async send(
    { id, signal, onProgress }: Running,
    task: string,
    request: unknown,
  ): Promise<unknown> {
    const { game, options, stopFlag } = this;
    const wantsProgress = onProgress !== undefined;
    const { engine: kind, simd } = options;
    const call = { id, game, kind, simd, task, request, wantsProgress, stopFlag };
    const connection = this.connect();
    if (signal?.aborted) this.stop(id);
    try {
      return await connection.call((service) => service.run(call));
    } catch (error) {
      throw this.explain(error, connection);
    }
  }

  private connect(): WorkerConnection {
    if (!this.connection || this.connection.closed) {
      this.connection = new WorkerConnection(spawnWorker(), (message) => this.deliver(message));
    }
    return this.connection;
  }

  private deliver({ progressOf, progress }: ProgressMessage): void {
    if (this.running?.id === progressOf) this.running.onProgress?.(progress as never);
  }

  private stop(id: number): void {
    if (this.running?.id !== id) return;
    if (this.stopFlag) Atomics.store(this.stopFlag, 0, id);
    // If the worker is dead, the task's own call reports that.
    else this.connection?.call((service) => service.stop(id)).catch(() => {});
  }

  private dropRunning(reason: string): void {
    if (!this.running) return;
    this.stop(this.running.id);
    this.running.reject(new ReplacedError(reason));
    this.running = null;
  }

  /** Comlink keeps an error's name but not its class. After a fault no state is trusted. */
  private explain(error: unknown, connection: WorkerConnection): Error {
    const name = error instanceof Error ? error.name : '';
    const message = messageOf(error);
    if (name === 'InputError') return new InputError(message);
    if (name === 'DataCloneError') return new InputError('a request must be plain data');
    const failure = new ResourceError(
      name === 'ResourceError' ? message : `the engine failed: ${message}`,
      { cause: error },
    );
    connection.close(failure);
    return failure;
  }
}

/** An engine in a worker of its own, which starts with the first request. */
export function createEngine<Id extends GameId>(
  game: Id,
  options?: ClientOptions,
): EngineClient<TasksOf<Id>> {
  return new EngineClient(game, options);
}
