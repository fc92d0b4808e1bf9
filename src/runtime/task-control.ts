import type { TaskControl } from '../game/engine.js';

/** Without a shared flag, a search returns to the event loop this often to hear of a stop. */
const SLICE_MS = 10;
const REPORT_INTERVAL_MS = 100;

export interface ControlOptions<Progress> {
  readonly isStopped?: () => boolean;
  readonly onProgress?: (progress: Progress) => void;
  /** Work in slices, because a stop can arrive only as a message. */
  readonly sliced?: boolean;
}

/** A microtask would never let a message in, and a timer waits 4 ms: a message to oneself does. */
function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function createControl<Progress = unknown>(
  options: ControlOptions<Progress> = {},
): TaskControl<Progress> {
  const { isStopped = () => false, onProgress, sliced = false } = options;
  let startedAt = performance.now();
  let deadline = Infinity;
  let sliceEnd = sliced ? startedAt + SLICE_MS : Infinity;
  let reportedAt = -Infinity;

  return {
    startClock(timeMs = Infinity) {
      startedAt = performance.now();
      deadline = startedAt + timeMs;
    },
    elapsedMs: () => performance.now() - startedAt,
    interrupted() {
      const until = Math.min(deadline, sliceEnd);
      return isStopped() || (until < Infinity && performance.now() >= until);
    },
    async resume() {
      if (performance.now() >= sliceEnd) {
        await yieldToEventLoop();
        sliceEnd = performance.now() + SLICE_MS;
      }
      return !isStopped() && performance.now() < deadline;
    },
    reportDue: () => !!onProgress && performance.now() - reportedAt >= REPORT_INTERVAL_MS,
    report(progress) {
      reportedAt = performance.now();
      onProgress?.(progress);
    },
  };
}
