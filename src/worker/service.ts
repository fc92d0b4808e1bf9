// The worker's side: it runs an engine's tasks one at a time, or helps another worker's core.
import type { EngineKind, Host, Task } from '../game/engine.js';
import { InputError, quote } from '../base/errors.js';
import { createControl } from '../runtime/task-control.js';
import { coreCosts } from '../runtime/core.js';
import { instantiate } from '../runtime/instantiate.js';
import { checkRequest } from './check-request.js';
import type { Call, Footprint, ProgressMessage } from './protocol.js';
import { ENGINES, type EngineModule } from './registry.js';

type Tasks = Partial<Record<string, Task<unknown, unknown>>>;

interface HelperExports {
  help(thread: number, ...values: number[]): void;
}

function loadGame(id: string): Promise<EngineModule> {
  const registry: Record<string, () => Promise<EngineModule>> = ENGINES;
  if (Object.hasOwn(registry, id)) return registry[id]();
  throw new InputError(`there is no game ${quote(id)}: choose ${Object.keys(registry).join(', ')}`);
}

export class Service {
  private engine: Tasks | null = null;
  private lastStopped = 0;
  private helper: HelperExports | null = null;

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
      scriptBytes: usage ? usage.heapUsed + usage.arrayBuffers : null,
    };
  }

  async join(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void> {
    this.helper = await instantiate(module, memory);
  }

  help(thread: number, ...values: number[]): void {
    this.helper?.help(thread, ...values);
  }

  /** The client sends the next call only once this one is answered. */
  async run(call: Call): Promise<unknown> {
    const { id, stopFlag } = call;
    const { game, engines } = await loadGame(call.game);
    const kind = call.kind ?? (Object.keys(engines)[0] as EngineKind);
    const create = Object.hasOwn(engines, kind) ? engines[kind] : undefined;
    if (!create) throw new InputError(`${game.title} has no ${quote(kind)} engine`);
    checkRequest(game, call.request);

    // Threads need shared memory, which the client has just if it sent a flag.
    this.engine ??= await create(stopFlag ? this.host : { ...this.host, spawnHelper: undefined });
    const task = this.engine[call.task];
    if (!task) {
      const advice = kind === 'ts' && engines.wasm ? ': it needs the wasm engine' : '';
      throw new InputError(`the ${kind} engine cannot do ${quote(call.task)}${advice}`);
    }
    const control = createControl({
      sliced: !stopFlag,
      isStopped: () => (stopFlag ? Atomics.load(stopFlag, 0) : this.lastStopped) >= id,
      onProgress: call.wantsProgress
        ? (progress) => this.post({ progressOf: id, progress })
        : undefined,
    });
    return task.call(this.engine, call.request, control);
  }
}
