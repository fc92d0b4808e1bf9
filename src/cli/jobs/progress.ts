import { Presets, SingleBar } from 'cli-progress';
import { showStatus } from '../output.js';

export interface Progress {
  /** Makes room for a line of output. */
  clear(): void;
  /** Counts one more result, and draws the bar again. */
  advance(brief: string): void;
  stop(): void;
}

/** A bar on standard error if that is a terminal, and silence otherwise. */
export function startProgress(total: number, done: number): Progress {
  if (!process.stderr.isTTY) return { clear() {}, advance() {}, stop() {} };
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total}  {eta_formatted} left  {brief}',
      barsize: 24,
      etaBuffer: 100,
      clearOnComplete: true,
      // Cutting the line ourselves leaves the terminal's own wrapping alone, even after a kill.
      linewrap: true,
      forceRedraw: true,
      stream: process.stderr,
    },
    Presets.shades_classic,
  );
  bar.start(total, done, { brief: '' });
  return {
    clear: () => showStatus(''),
    advance(brief) {
      bar.increment({ brief });
      bar.render();
    },
    stop: () => bar.stop(),
  };
}
