// The worker's side: it runs an engine's tasks one at a time, or helps another worker's core.
import type { SearchOptions } from '../game/analysis.js';
import type { Host, Task } from '../game/engine.js';
import { createControl } from '../runtime/task-control.js';
import { coreCosts } from '../runtime/core.js';
import { joinCore, type Helping } from '../runtime/helpers.js';
import { withNotes } from './notes.js';
import type { Call, Footprint, ProgressMessage } from './protocol.js';

type Tasks = Record<string, Task<unknown, unknown>>;

const ONE_THREAD_NOTE = 'This browser has no nested workers, so the search has one thread.';

export class Service {
  private engine: Tasks | null = null;
  private lastStopped = 0;
  private helper: Helping | null = null;

  constructor(
    private readonly host: Host,
    private readonly post: (message: ProgressMessage) => void,
  ) {}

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
      hasThreads: this.host.spawnHelper !== undefined,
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
    const { create, request, notes: remarks } = await readCall(call);
    const lacksThreads = !this.host.spawnHelper && Number((request as SearchOptions).threads) > 1;
    const notes = lacksThreads ? [...remarks, ONE_THREAD_NOTE] : remarks;

    // Threads need shared memory, which the client has just if it sent a flag.
    const host = stopFlag ? this.host : { ...this.host, spawnHelper: undefined };
    this.engine ??= (await create(host)) as Tasks;
    const control = createControl({
      sliced: !stopFlag,
      isStopped: () => (stopFlag ? Atomics.load(stopFlag, 0) : this.lastStopped) >= id,
      onProgress: call.wantsProgress
        ? (progress) => this.post({ progressOf: id, progress: withNotes(progress, notes) })
        : undefined,
    });
    return withNotes(await this.engine[call.task](request, control), notes);
  }
}
