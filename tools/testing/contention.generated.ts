// Generated from assembly/common/testing/contention.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  add(thread: number, times: number): void;
  count(): number;
  queue(thread: number): void;
  reportWithLock(thread: number): void;
  signalAddress(): number;
  staticBytes(): number;
  takeLock(): number;
}

export interface Imports {
  report(value: number): void;
}
