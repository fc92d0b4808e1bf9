import cliProgress, { type GenericFormatter } from 'cli-progress';
import { showStatus } from '../output.js';

// The package is CommonJS, and Node cannot import all of its exports by name.
const { Format, Presets, SingleBar } = cliProgress;

const SAVE_CURSOR = '\x1b7';

export interface Progress {
  /** Makes room for a line of output. */
  clear(): void;
  /** Counts one more result, and draws the bar again. */
  advance(brief: () => string): void;
  stop(): void;
}

/** Until the first result there is no brief, and nothing to estimate the time from. */
const format: GenericFormatter = (options, { progress, value, total, eta }, { brief }) => {
  const bar = `${Format.BarFormat(progress, options)} ${value}/${total}`;
  return brief ? `${bar}  ${Format.TimeFormat(eta, options, 1)} left  ${brief}` : bar;
};

/** A bar on standard error if that is a terminal, and silence otherwise. */
export function startProgress(total: number, done: number): Progress {
  if (!process.stderr.isTTY) return { clear() {}, advance() {}, stop() {} };
  const bar = new SingleBar(
    {
      format,
      barsize: 24,
      etaBuffer: 100,
      clearOnComplete: true,
      // The line is cut to fit, and the terminal's wrapping is left alone, so a kill harms nothing.
      linewrap: true,
      forceRedraw: true,
      fps: 2,
    },
    Presets.shades_classic,
  );
  bar.start(total, done, { brief: '' });
  return {
    clear: () => showStatus(''),
    advance(brief) {
      bar.increment({ brief: brief() });
      bar.render();
    },
    stop() {
      // The bar would return to where it began, which is above the results printed since.
      process.stderr.write(SAVE_CURSOR);
      bar.stop();
    },
  };
}
