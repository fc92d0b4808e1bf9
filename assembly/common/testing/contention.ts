// A core whose threads do nothing but contend for a lock, for src/runtime/core.test.ts.
import { Lock, halted } from '../threads';

declare function report(value: i32): void;

const lock = changetype<Lock>(memory.data(64, 64));
/** Static data that a new instance would write again. */
const COUNT = memory.data<i32>([1000]);

export function count(): i32 {
  return load<i32>(COUNT);
}

export function add(thread: i32, times: i32): void {
  for (; times > 0 && lock.acquireToFinish(); times--) {
    store<i32>(COUNT, count() + thread);
    lock.release();
  }
}

export function takeLock(): bool {
  return lock.acquire();
}

/** Waits for a thread to take the lock, and then for the lock. */
export function queue(thread: i32): void {
  while (!halted() && !atomic.load<i32>(changetype<usize>(lock)));
  if (lock.acquire()) store<i32>(COUNT, thread);
}

export function reportWithLock(thread: i32): void {
  if (lock.acquire()) report(thread);
}
