// The contract between an engine and the worker that runs it.
import type { Analysis, AnalysisRequest } from './analysis.js';

export type EngineKind = 'wasm' | 'ts';

/**
 * One run of one task. Every search stops in the same way:
 *
 *     while (!search.run() && (await control.resume()));
 *
 * `run` polls `control.interrupted()`, and returns false when it had to unwind.
 */
export interface TaskControl<Progress = never> {
  /** Starts the clock, once start-up is over. The task is interrupted after `timeMs`, if given. */
  startClock(timeMs?: number): void;
  elapsedMs(): number;
  /** Whether to unwind: on a stop, at the deadline, or, without a shared flag, after a slice. */
  interrupted(): boolean;
  /** Lets messages in if that is needed, then says whether to go on. */
  resume(): Promise<boolean>;
  /** Whether enough time has passed since the last report to make another worth its cost. */
  reportDue(): boolean;
  /** Sends progress at once; it may be called from inside a search. */
  report(progress: Progress): void;
}

/**
 * Requests, results and progress are plain data, and a result's typed arrays belong to the caller.
 * A stopped task returns its best so far.
 */
export type Task<Request, Result, Progress = Result> = (
  request: Request,
  control: TaskControl<Progress>,
) => Promise<Result>;

/** An engine is an object of tasks, run one at a time. This one is common to all games. */
export interface Engine<Position> {
  analyse: Task<AnalysisRequest<Position>, Analysis>;
}

export interface ByteRange {
  readonly offset: number;
  readonly length: number;
}

/** Named blobs that outlive the process: the user's cache folder, or the browser's storage. */
export interface BlobStore {
  /** The blob, or as much of `range` as it has. `null` if it is missing or unreadable. */
  read(name: string, range?: ByteRange): Promise<Uint8Array | null>;
  /** Readers see the old blob or the whole new one. Throws a `ResourceError` if there is no room. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

/** A further thread on a core's memory. */
export interface HelperThread {
  join(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void>;
  /** Calls the core's export named `entry`, and resolves when that returns. */
  help(entry: string, thread: number, ...values: number[]): Promise<void>;
  close(): void;
}

/** What an engine needs of Node or the browser. */
export interface Host {
  loadAsset(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  readonly cache: BlobStore;
  /** Missing where threads cannot share memory. */
  readonly spawnHelper?: () => HelperThread;
  /** Hears that a helper would not start, so that the core goes on with one thread. */
  readonly onThreadsFail?: () => void;
  /** False asks for the core's build without SIMD, which only the benchmark uses. */
  readonly simd?: boolean;
}

export type EngineFactory<Tasks> = (host: Host) => Tasks | Promise<Tasks>;
