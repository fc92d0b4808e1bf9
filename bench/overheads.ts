// What a worker costs before and around the work: start-up, and a Comlink round trip.
import { Bench } from 'tinybench';
import { checkers } from '../src/games/checkers/rules/game.js';
import { hex } from '../src/games/hex/rules/game.js';
import { createEngine } from '../src/worker/client.js';
import { statisticsOf } from './measure.js';
import type { Overheads, StartUp } from './report.js';
import { median } from './statistics.js';
import { checkersSearch, hexSearch, ringsFill, type Runner } from './workloads.js';

const STARTS = 3;
const ROUND_TRIPS = 2000;

/** For each game, the least work that needs its whole engine. */
const FIRST_CALLS = {
  rings: ringsFill(1),
  hex: hexSearch(hex.start(), 1),
  checkers: checkersSearch(checkers.start(), { depth: 1 }),
};

type Times = Omit<StartUp, 'game' | 'engine'>;

async function timeStart(start: () => Runner): Promise<Times> {
  const startedAt = performance.now();
  const { worker, run } = start();
  try {
    await worker.ping();
    const readyAt = performance.now();
    await run();
    const firstCallMs = performance.now() - readyAt;
    const { compileMs, instantiateMs } = await worker.footprint();
    return { workerMs: readyAt - startedAt, compileMs, instantiateMs, firstCallMs };
  } finally {
    worker.close();
  }
}

async function timeRoundTrip(): Promise<number> {
  const worker = createEngine('rings');
  const bench = new Bench({ iterations: ROUND_TRIPS, time: 0, warmupTime: 100, throws: true });
  try {
    await bench.add('ping', () => worker.ping(), { async: true }).run();
    // The mean, because a browser's clock is coarser than one trip.
    return statisticsOf(bench, 'ping').mean;
  } finally {
    worker.close();
  }
}

export async function measureOverheads(signal?: AbortSignal): Promise<Overheads> {
  const startUp: StartUp[] = [];
  for (const [game, { contenders }] of Object.entries(FIRST_CALLS)) {
    for (const engine of ['wasm', 'ts']) {
      const starts: Times[] = [];
      while (starts.length < STARTS) {
        signal?.throwIfAborted();
        starts.push(await timeStart(contenders[engine]));
      }
      const typical = (part: keyof Times): number => median(starts.map((times) => times[part]));
      startUp.push({
        game,
        engine,
        workerMs: typical('workerMs'),
        compileMs: typical('compileMs'),
        instantiateMs: typical('instantiateMs'),
        firstCallMs: typical('firstCallMs'),
      });
    }
  }
  return { startUp, roundTripMs: await timeRoundTrip() };
}
