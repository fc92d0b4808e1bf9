// How speed changes with the size of the task, and with the number of threads.
import { checkers } from '../src/games/checkers/rules/game.js';
import type { Engine } from '../src/game/engine.js';
import type { Game } from '../src/game/game.js';
import { MAX_THREADS } from '../src/base/limits.js';
import { hex } from '../src/games/hex/rules/game.js';
import { EngineClient } from '../src/worker/client.js';
import { measure } from './measure.js';
import type { Curve, CurvePoint } from './report.js';
import { median } from './statistics.js';
import { checkersSearch, hexPlayouts, ringsFill, type Workload } from './workloads.js';

const ROUNDS = 3;
/** Playouts times cells, so that a sample takes about as long on every board. */
const CELLS_PLAYED = 5e7;
const THREAD_SEARCH_MS = 600;

export interface Series extends Omit<Curve, 'points'> {
  readonly steps: readonly number[];
  /** `null` for a point that this machine cannot measure. */
  measure(x: number, signal?: AbortSignal): Promise<CurvePoint | null>;
}

function bySize(
  title: string,
  axis: string,
  steps: readonly number[],
  workloadAt: (x: number) => Workload,
): Series {
  const { name, unit } = workloadAt(steps[0]);
  return {
    name,
    title,
    axis,
    unit,
    steps,
    async measure(x, signal) {
      const workload = workloadAt(x);
      // The build without SIMD does not come in every size.
      const contenders = { ...workload.contenders };
      delete contenders['wasm-scalar'];
      const { engines, valid } = await measure(
        { ...workload, contenders },
        { rounds: ROUNDS, signal },
      );
      const speeds = Object.entries(engines).map(([engine, { perSecond }]) => [
        engine,
        perSecond ?? 0,
      ]);
      return { x, valid, perSecond: Object.fromEntries(speeds) };
    },
  };
}

/** The whole engine for a fixed time. Threads share work unevenly, so there is no checksum. */
function byThreads(game: Game, unit: string, mostThreads: number): Series {
  return {
    name: `${game.id}-threads`,
    title: `${game.title} search by threads`,
    axis: 'threads',
    unit,
    steps: [1, 2, 4, 8, 16, MAX_THREADS].filter((threads) => threads <= mostThreads),
    async measure(threads, signal) {
      const engine = new EngineClient<Engine<unknown>>(game.id);
      const options = { threads, timeMs: THREAD_SEARCH_MS, tables: 0, signal };
      try {
        await engine.analyse(game.start(), options);
        if (threads > 1 && !(await engine.footprint()).hasThreads) return null;
        const speeds: number[] = [];
        while (speeds.length < ROUNDS) {
          const { nodes, ms } = await engine.analyse(game.start(), options);
          signal?.throwIfAborted();
          speeds.push((nodes / ms) * 1000);
        }
        return { x: threads, valid: true, perSecond: { wasm: median(speeds) } };
      } finally {
        engine.close();
      }
    },
  };
}

export function scalingSeries(mostThreads: number): Series[] {
  return [
    bySize('Rings fill by table size', 'largest pile', [25, 50, 100, 200, 300], ringsFill),
    bySize('Hex playouts by board size', 'board size', [5, 7, 9, 11, 13, 15, 19], (size) =>
      hexPlayouts(hex.start({ size: String(size) }), Math.round(CELLS_PLAYED / size ** 2)),
    ),
    bySize('Checkers search by depth', 'depth', [10, 12, 14, 16], (depth) =>
      checkersSearch(undefined, { depth }),
    ),
    byThreads(hex, 'simulations', mostThreads),
    byThreads(checkers, 'nodes', mostThreads),
  ];
}
