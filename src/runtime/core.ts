// A WASM module with its memory and its helper threads.
import type { Host, TaskControl } from '../game/engine.js';
import { Heap } from './heap.js';
import { Helpers, type Instance } from './helpers.js';
import { instantiate, type CommonExports } from './instantiate.js';

const modules = new WeakMap<Host, Map<string, Promise<WebAssembly.Module>>>();

/** What loading cores has cost this thread, and the latest one's memory, for the benchmark. */
export const coreCosts = {
  compileMs: 0,
  instantiateMs: 0,
  memory: null as WeakRef<WebAssembly.Memory> | null,
};

async function compileBytes(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const startedAt = performance.now();
  const module = await WebAssembly.compile(bytes);
  coreCosts.compileMs += performance.now() - startedAt;
  return module;
}

function compile(host: Host, url: URL): Promise<WebAssembly.Module> {
  const byUrl = modules.get(host) ?? new Map<string, Promise<WebAssembly.Module>>();
  modules.set(host, byUrl);
  const module = byUrl.get(url.href) ?? host.loadAsset(url).then(compileBytes);
  byUrl.set(url.href, module);
  module.catch(() => byUrl.delete(url.href));
  return module;
}

/** `Exports` and a core's `Imports` are in the `.generated.ts` file beside its module. */
export class Core<Exports extends CommonExports> implements Instance<Exports> {
  /** The task that the core's `interrupted()` asks. */
  control: Pick<TaskControl, 'interrupted'> | null = null;
  module!: WebAssembly.Module;
  exports!: Exports;

  readonly heap = new Heap();
  readonly memory = this.heap.memory;
  readonly helpers: Helpers<Exports>;

  private constructor(
    private readonly host: Host,
    private readonly callbacks: object,
  ) {
    this.helpers = new Helpers(host, this);
  }

  /** `callbacks` are the functions that the core declares besides `interrupted`. */
  static async load<Exports extends CommonExports, Imports extends object = object>(
    host: Host,
    url: URL,
    callbacks?: Imports,
  ): Promise<Core<Exports>> {
    const core = new Core<Exports>(host, callbacks ?? {});
    await core.switchTo(url);
    return core;
  }

  /**
   * Puts another build of the core on the same memory and threads, since a memory that is dropped
   * is collected late or never. Regions stay as they are; globals and static data start afresh.
   */
  async switchTo(url: URL): Promise<void> {
    const module = await compile(this.host, url);
    const startedAt = performance.now();
    if (this.exports) new Uint8Array(this.memory.buffer).fill(0, 0, this.exports.staticBytes());
    const interrupted = (): boolean => this.control?.interrupted() ?? false;
    this.exports = await instantiate(module, this.memory, { ...this.callbacks, interrupted });
    this.module = module;
    this.helpers.forgetInstances();
    coreCosts.instantiateMs += performance.now() - startedAt;
    coreCosts.memory = new WeakRef(this.memory);
  }
}
