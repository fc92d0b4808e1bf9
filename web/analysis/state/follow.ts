import { computed } from '@lit-labs/signals';
import { effect } from 'signal-utils/subtle/microtask-effect';

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((part, index) => part === other[index]);
}

/**
 * Calls `act` soon, and again whenever one of the values that `read` gives has changed, until
 * `lifetime` ends. `act` runs outside the effect, so it may write any state, also what `read` reads.
 */
export function follow(
  lifetime: AbortSignal,
  read: () => readonly unknown[],
  act: () => void,
): void {
  const values = computed(read, { equals: areSame });
  const stop = effect(() => {
    values.get();
    queueMicrotask(() => lifetime.aborted || act());
  });
  lifetime.addEventListener('abort', stop);
}
