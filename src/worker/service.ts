// The worker's side: it runs an engine's tasks one at a time, or helps another worker's core.
import { transfer } from 'comlink';
import type { SearchOptions } from '../game/analysis.js';
import type { Host, Task } from '../game/engine.js';
import { createControl } from '../runtime/task-control.js';
import { coreCosts } from '../runtime/core.js';
import { joinCore, type Helping } from '../runtime/helpers.js';
import { withNotes } from './notes.js';
import type { Call, Footprint, ProgressMessage } from './protocol.js';

type Tasks = Record<string, Task<unknown, unknown>>;

const ONE_THREAD_NOTE = 'No nested worker can start here, so the search has one thread.';

/** A table of many megabytes is handed over, since no stop is heard while it is being copied. */
function buffersOf(result: object): ArrayBuffer[] {
  return Object.values(result)
    .filter(ArrayBuffer.isView)
    .map(({ buffer }) => buffer)
    .filter((buffer) => buffer instanceof ArrayBuffer);
}

export class Service {
  private engine: Tasks | null = null;
  private lastStopped = 0;
  private helper: Helping | null = null;
  private hasThreads: boolean;

  constructor(
    private readonly host: Host,
    private readonly post: (message: ProgressMessage) => void,
  ) {
    this.hasThreads = host.spawnHelper !== undefined;
  }

  stop(id: number): void {
    this.lastStopped = id;
  }

  ping(): void {}

  footprint(): Footprint {
    const { compileMs, instantiateMs, memory } = coreCosts;
    const usage = globalThis.process?.memoryUsage?.();
    return {
      compileMs,
      instantiateMs,
      wasmBytes: memory?.deref()?.buffer.byteLength ?? 0,
      hasThreads: this.hasThreads,
      scriptBytes: usage ? usage.heapUsed + usage.arrayBuffers : null,
    };
  }

  async join(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void> {
    this.helper = await joinCore(module, memory);
  }

  help(entry: string, thread: number, ...values: number[]): void {
    this.helper?.(entry, thread, ...values);
  }

  /** The client sends the next call only once this one is answered. */
  async run(call: Call): Promise<unknown> {
    const { id, stopFlag } = call;
    // Loaded on demand, since a helper thread reads no requests.
    const { readCall } = await import('./read-call.js');
    const { create, request, notes } = await readCall(call);
    const wantsThreads = Number((request as SearchOptions).threads) > 1;
    const noted = (result: unknown): unknown =>
      withNotes(result, wantsThreads && !this.hasThreads ? [...notes, ONE_THREAD_NOTE] : notes);

    const host: Host = {
      ...this.host,
      // Threads need shared memory, which the client has just if it sent a flag.
      spawnHelper: stopFlag ? this.host.spawnHelper : undefined,
      simd: call.simd,
      onThreadsFail: () => (this.hasThreads = false),
    };
    this.engine ??= (await create(host)) as Tasks;
    const control = createControl({
      sliced: !stopFlag,
      isStopped: () => (stopFlag ? Atomics.load(stopFlag, 0) : this.lastStopped) >= id,
      onProgress: call.wantsProgress
        ? (progress) => this.post({ progressOf: id, progress: noted(progress) })
        : undefined,
    });
    const result = noted(await this.engine[call.task](request, control));
    return result instanceof Object ? transfer(result, buffersOf(result)) : result;
  }
}
