// Further threads on a core's memory: the side that starts them, and the side that helps.
// What they are told, and how they wait for a lock, is in assembly/common/threads.ts.
import type { HelperThread, Host } from '../game/engine.js';
import { instantiate, type CommonExports } from './instantiate.js';

const SIGNALS = { run: 0, halt: 1, failure: 2 };

/** The exports at which a helper can start: they take its number first, and return nothing. */
type Entry = (thread: number, ...values: number[]) => void;
type ValuesOf<Export> = Export extends (thread: number, ...values: infer Values) => void
  ? Values & number[]
  : never;

/** An instance of a core, with what further ones are made from. */
export interface Instance<Exports> {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly exports: Exports & CommonExports;
}

function signalOf({ memory, exports }: Instance<unknown>): Int32Array {
  return new Int32Array(memory.buffer, exports.signalAddress(), 1);
}

export class Helpers<Exports> {
  private readonly threads: HelperThread[] = [];
  /** The first so many threads have an instance of the core. */
  private joined = 0;
  private canStart = true;
  private running: Promise<PromiseSettledResult<void>[]> = Promise.resolve([]);

  constructor(
    private readonly host: Host,
    private readonly core: Instance<Exports>,
  ) {}

  /** Gets `wanted` threads ready, and returns how many can help: none on some hosts. */
  async prepare(wanted: number): Promise<number> {
    const { spawnHelper } = this.host;
    if (!spawnHelper || !this.canStart) return 0;
    if (wanted <= this.joined) return wanted;
    try {
      while (this.threads.length < wanted) this.threads.push(spawnHelper());
      await this.join(wanted);
      return wanted;
    } catch {
      // A browser may have `Worker` in a worker, and yet refuse to start one there.
      this.close();
      this.canStart = false;
      this.host.onThreadsFail?.();
      return 0;
    }
  }

  /** Calls the export `entry(thread, ...values)` on `count` prepared threads, numbered from 1. */
  start<Name extends keyof Exports & string>(
    count: number,
    entry: Name,
    ...values: ValuesOf<Exports[Name]>
  ): void {
    const threads = this.threads.slice(0, count);
    this.running = Promise.allSettled(
      threads.map((thread, index) => thread.help(entry, index + 1, ...values)),
    );
  }

  /** Halts the started threads, and waits until all have returned. Throws what one has thrown. */
  async stop(): Promise<void> {
    const signal = signalOf(this.core);
    Atomics.compareExchange(signal, 0, SIGNALS.run, SIGNALS.halt);
    const outcomes = await this.running;
    this.running = Promise.resolve([]);
    Atomics.store(signal, 0, SIGNALS.run);
    this.throwAnyFailure(outcomes);
  }

  /** Does this thread's `work`, then stops the others, even if it fails while it holds a lock. */
  async stopAfter<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      Atomics.store(signalOf(this.core), 0, SIGNALS.failure);
      throw error;
    } finally {
      await this.stop();
    }
  }

  /** The threads join anew at the next `prepare`. Call it when the core is instantiated again. */
  forgetInstances(): void {
    this.joined = 0;
  }

  close(): void {
    for (const thread of this.threads.splice(0)) thread.close();
    this.forgetInstances();
  }

  private async join(wanted: number): Promise<void> {
    const { module, memory, exports } = this.core;
    // A new instance writes the module's static data again, over what has changed since.
    const statics = new Uint8Array(memory.buffer, 0, exports.staticBytes());
    const saved = statics.slice();
    const joining = this.threads
      .slice(this.joined, wanted)
      .map((each) => each.join(module, memory));
    const outcomes = await Promise.allSettled(joining);
    statics.set(saved);
    this.throwAnyFailure(outcomes);
    this.joined = wanted;
  }

  /** A thread that failed may be dead, so the next task gets new ones. */
  private throwAnyFailure(outcomes: readonly PromiseSettledResult<void>[]): void {
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (!failure) return;
    this.close();
    throw failure.reason;
  }
}

/** Runs an entry on this thread. */
export type Helping = (entry: string, thread: number, ...values: number[]) => void;

/** The helper's side. */
export async function joinCore(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Helping> {
  const refusals = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`a helper thread cannot call ${name}`);
    },
  ]);
  const callbacks = { ...Object.fromEntries(refusals), interrupted: () => false };
  type Exports = CommonExports & Record<string, Entry>;
  const exports = await instantiate<Exports>(module, memory, callbacks);
  return (entry, thread, ...values) => {
    try {
      exports[entry](thread, ...values);
    } catch (error) {
      // The other threads cannot read a message while they search, or wait for this one's lock.
      Atomics.store(signalOf({ module, memory, exports }), 0, SIGNALS.failure);
      throw error;
    }
  };
}
