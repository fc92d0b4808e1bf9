// How the threads of a core stop, and how they wait for each other (src/runtime/helpers.ts).
import { interrupted } from './host';

enum Signal {
  RUN,
  /** The first thread has done its work, and waits for the helpers to return. */
  HALT,
  /** A thread has trapped. A lock that it held stays held, and what that guards may be torn. */
  FAILURE,
}

const CACHE_LINE_BYTES = 64;
/** One word for all threads, on a line of its own. Only the runtime writes it. */
const SIGNAL = memory.data(CACHE_LINE_BYTES, CACHE_LINE_BYTES);
/** About a tenth of a millisecond. */
const SPINS_BETWEEN_POLLS = 1 << 16;

export function signalAddress(): usize {
  return SIGNAL;
}

/** Whether the helpers have been told to return, or a thread has failed. It costs one load. @inline */
export function halted(): bool {
  return atomic.load<i32>(SIGNAL) != Signal.RUN;
}

/** The stop poll, for any thread. Ask every 0.1 to 1 ms. @inline */
export function mustStop(): bool {
  return halted() || interrupted();
}

/**
 * Lets a moment pass. Never use `atomic.wait`: in the code of Node 20's baseline compiler a local
 * variable can be zero after it.
 */
export function pause(): void {
  for (let spins = 0; spins < SPINS_BETWEEN_POLLS && !halted(); spins++);
}

/** A spin lock, for short work. Zeroed memory is an open lock; give it a cache line of its own. */
@unmanaged
export class Lock {
  private held: i32;

  /** Takes the lock, or returns false if this thread must stop while it waits. */
  @inline acquire(): bool {
    return this.tryAcquire() || this.wait(true);
  }

  /** For work that must not be left half done: it gives up only if a thread has failed. */
  @inline acquireToFinish(): bool {
    return this.tryAcquire() || this.wait(false);
  }

  /** It also opens a lock that a failed thread has left held. */
  @inline release(): void {
    atomic.store<i32>(changetype<usize>(this), 0);
  }

  @inline private tryAcquire(): bool {
    return !atomic.xchg<i32>(changetype<usize>(this), 1);
  }

  private wait(mayStop: bool): bool {
    for (let spins = 1; atomic.load<i32>(changetype<usize>(this)) || !this.tryAcquire(); spins++) {
      if (spins % SPINS_BETWEEN_POLLS) continue;
      if (mayStop ? mustStop() : atomic.load<i32>(SIGNAL) == Signal.FAILURE) return false;
    }
    return true;
  }
}
