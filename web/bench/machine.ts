import type { Machine } from '../../bench/report.js';
import { canShareMemory } from '../../src/worker/client.js';

/** In the order to try: a browser also claims to be each of those after it. */
const BROWSERS = {
  Edge: /Edg\/(\d+)/,
  Firefox: /Firefox\/(\d+)/,
  Chromium: /Chrome\/(\d+)/,
  Safari: /Version\/([\d.]+)/,
};

export function thisMachine(): Machine {
  const { userAgent, hardwareConcurrency } = navigator;
  const [runtime = userAgent] = Object.entries(BROWSERS).flatMap(([name, pattern]) => {
    const version = pattern.exec(userAgent)?.[1];
    return version ? `${name} ${version}` : [];
  });
  return {
    runtime,
    system: /\(([^)]*)\)/.exec(userAgent)?.[1] ?? '',
    processor: null,
    cores: hardwareConcurrency,
    sharedMemory: canShareMemory(),
  };
}
