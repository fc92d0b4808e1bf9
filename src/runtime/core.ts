// A WASM module with its memory and its helper threads.
import type { HelperThread, Host, TaskControl } from '../game/engine.js';
import { messageOf, ResourceError } from '../base/errors.js';
import { instantiate, type Callbacks } from './instantiate.js';

const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;
/** Shared memory reserves its maximum at once; a phone may refuse the first. In pages. */
const MAXIMUM_SIZES = [32_768, 8_192, 4_096];
/** Room for a core's static data. Pages cost nothing until they are touched. */
const STATIC_PAGES = 128;
const STATIC_BYTES = STATIC_PAGES * PAGE_BYTES;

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

function createMemory(): WebAssembly.Memory {
  let failure: unknown;
  for (const maximum of MAXIMUM_SIZES) {
    try {
      return new WebAssembly.Memory({ initial: STATIC_PAGES, maximum, shared: true });
    } catch (error) {
      failure = error;
    }
  }
  throw new ResourceError(`there is no memory for the engine (${messageOf(failure)})`);
}

export class Core<Exports> {
  /** The task that the core's `interrupted()` asks. */
  control: Pick<TaskControl, 'interrupted'> | null = null;
  exports!: Exports;

  private heapEnd = STATIC_BYTES;
  private readonly helpers: HelperThread[] = [];

  private constructor(
    private readonly host: Host,
    private readonly module: WebAssembly.Module,
    readonly memory: WebAssembly.Memory,
  ) {}

  /** `callbacks` are the functions that the core declares besides `interrupted`. */
  static async load<Exports>(
    host: Host,
    url: URL,
    callbacks: Callbacks = {},
  ): Promise<Core<Exports>> {
    const module = await compile(host, url);
    const startedAt = performance.now();
    const core = new Core<Exports>(host, module, createMemory());
    const interrupted = (): boolean => core.control?.interrupted() ?? false;
    core.exports = await instantiate(core.module, core.memory, { ...callbacks, interrupted });
    coreCosts.instantiateMs += performance.now() - startedAt;
    coreCosts.memory = new WeakRef(core.memory);
    return core;
  }

  /** Sets `bytes` aside and returns their address, on a cache line. New memory is zero. */
  allocate(bytes: number): number {
    const address = this.heapEnd;
    const end = address + Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    const missingPages = Math.ceil((end - this.memory.buffer.byteLength) / PAGE_BYTES);
    try {
      if (missingPages > 0) this.memory.grow(missingPages);
    } catch {
      throw new ResourceError(`the engine's memory cannot grow to ${Math.ceil(end / 2 ** 20)} MB`);
    }
    this.heapEnd = end;
    return address;
  }

  /** Frees the block at `address` and all that were allocated after it. They are not cleared. */
  freeFrom(address: number): void {
    this.heapEnd = address;
  }

  /** Starts threads until `wanted` can help, and returns how many can: none on some hosts. */
  async prepareHelpers(wanted: number): Promise<number> {
    const { spawnHelper } = this.host;
    if (!spawnHelper) return 0;
    if (this.helpers.length < wanted) {
      // A new instance writes the module's static data again, over what has changed since.
      const statics = new Uint8Array(this.memory.buffer, 0, STATIC_BYTES);
      const saved = statics.slice();
      const joining = Array.from({ length: wanted - this.helpers.length }, spawnHelper);
      try {
        await Promise.all(joining.map((helper) => helper.join(this.module, this.memory)));
        this.helpers.push(...joining);
      } catch (error) {
        for (const helper of joining) helper.close();
        throw error;
      } finally {
        statics.set(saved);
      }
    }
    return wanted;
  }

  /**
   * Calls the export `help(thread, ...values)` on `count` prepared threads, numbered from 1.
   * They return when the core tells them to, through its memory; then the promise resolves.
   */
  async startHelpers(count: number, ...values: number[]): Promise<void> {
    const running = this.helpers.slice(0, count);
    await Promise.all(running.map((helper, index) => helper.help(index + 1, ...values)));
  }

  /** Ends the helper threads. Call it before dropping a core that has any. */
  close(): void {
    for (const helper of this.helpers.splice(0)) helper.close();
  }
}
