// Wall time beside CPU time, which a busy machine disturbs far less.
import type { Page } from 'playwright-core';

export interface Timing {
  readonly wallMs: number;
  readonly cpuMs: number;
}

/** Times `act`. One that resolves with a number has taken its own wall time, within the page. */
export type Clock = (act: () => Promise<number | void>) => Promise<Timing>;

function clockOf(cpuSeconds: () => Promise<number>): Clock {
  return async (act) => {
    const before = await cpuSeconds();
    const start = performance.now();
    const wallMs = (await act()) ?? performance.now() - start;
    return { wallMs, cpuMs: 1000 * ((await cpuSeconds()) - before) };
  };
}

/** Counts every thread of every process of the browser. */
export async function browserClock(page: Page): Promise<Clock> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  return clockOf(async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  });
}

/** Counts the page's own thread, with its layout and painting. */
export async function pageClock(page: Page): Promise<Clock> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return clockOf(async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')!.value;
  });
}
