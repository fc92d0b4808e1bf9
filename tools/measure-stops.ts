// How long a stop takes while the largest tables are being set up, cleared or filled.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_MEMORY_MB } from '../src/base/limits.js';
import { checkers, createEngine, gomoku, hex, playMoves } from '../src/index.js';

const DELAYS_MS = [0, 3, 10, 30, 60, 120, 250, 500];
const RINGS_BOX = [320, 320, 320] as const;
const memoryMb = MAX_MEMORY_MB;

type Start = (signal: AbortSignal) => Promise<unknown>;

/** The first run starts the worker, and is not counted. Later ones meet a table that was used. */
async function slowestStop(start: Start): Promise<number> {
  const waits = [];
  for (const delay of [0, ...DELAYS_MS, ...DELAYS_MS]) {
    const stop = new AbortController();
    const task = start(stop.signal);
    await sleep(delay);
    const stoppedAt = performance.now();
    stop.abort();
    await task;
    waits.push(performance.now() - stoppedAt);
  }
  return Math.max(...waits.slice(1));
}

for (const sharedMemory of [true, false]) {
  const engines = {
    checkers: createEngine('checkers', { sharedMemory }),
    gomoku: createEngine('gomoku', { sharedMemory }),
    hex: createEngine('hex', { sharedMemory }),
    rings: createEngine('rings', { sharedMemory }),
  };
  const opening = { position: checkers.start(), memoryMb, tables: 0 };
  const five = { position: playMoves(gomoku, gomoku.start(), 'h8 h9'), memoryMb };
  const empty = { position: hex.start({ size: '11' }), memoryMb };
  const tasks: Record<string, Start> = {
    'checkers analyse': (signal) => engines.checkers.run('analyse', opening, { signal }),
    'checkers solve': (signal) => engines.checkers.run('solve', opening, { signal }),
    'gomoku analyse': (signal) => engines.gomoku.run('analyse', five, { signal }),
    'gomoku solve': (signal) => engines.gomoku.run('solve', five, { signal }),
    'hex analyse': (signal) => engines.hex.run('analyse', empty, { signal }),
    'hex solve': (signal) => engines.hex.run('solve', empty, { signal }),
    'rings moveTable': (signal) => engines.rings.run('moveTable', { box: RINGS_BOX }, { signal }),
    'rings table': (signal) => engines.rings.run('table', { box: RINGS_BOX }, { signal }),
  };
  console.log(sharedMemory ? 'With shared memory' : 'Without');
  for (const [name, start] of Object.entries(tasks)) {
    console.log(`  ${name}: ${(await slowestStop(start)).toFixed(0)} ms`);
  }
  for (const engine of Object.values(engines)) engine.close();
}
