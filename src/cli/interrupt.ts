import { EXIT } from './failure.js';

/** Aborts at Ctrl-C, so that a command can print its best so far. A second Ctrl-C ends it at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  process.on('SIGINT', () => {
    if (controller.signal.aborted) process.exit(EXIT.interrupted);
    process.exitCode = EXIT.interrupted;
    controller.abort();
  });
  return controller.signal;
}
