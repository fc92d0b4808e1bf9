// What passes between a client and its worker.
import type { Endpoint } from 'comlink';
import type { EngineKind } from '../game/engine.js';

export interface Call {
  /** Rises with each call, so that "stop" is one number: every task up to it. */
  readonly id: number;
  readonly game: string;
  readonly kind: EngineKind | undefined;
  readonly simd?: boolean;
  readonly task: string;
  readonly request: unknown;
  readonly wantsProgress: boolean;
  /** Holds the id of the last stopped task. Missing where memory cannot be shared. */
  readonly stopFlag: Int32Array | undefined;
}

/** Posted beside Comlink's messages, since a busy worker could not read a callback's replies. */
export interface ProgressMessage {
  readonly progressOf: number;
  readonly progress: unknown;
}

/** What a worker has spent so far. */
export interface Footprint {
  readonly compileMs: number;
  readonly instantiateMs: number;
  readonly wasmBytes: number;
  /** Whether it can start helper threads. */
  readonly hasThreads: boolean;
  /** The script's heap and arrays; `null` in a browser, which does not tell a worker. */
  readonly scriptBytes: number | null;
}

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  onFailure(listener: (reason: string) => void): void;
  /** An idle worker does not keep a Node process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}
