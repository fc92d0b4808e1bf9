// The work that is measured. Every contender of a workload does the same work, and proves it by
// its checksum. Raise a workload's version when its work changes.
import { checkers } from '../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../src/games/checkers/rules/position.js';
import type { Analysis } from '../src/game/analysis.js';
import type { EngineKind } from '../src/game/engine.js';
import { checksumOf } from '../src/base/checksum.js';
import { InputError, quote } from '../src/base/errors.js';
import { playMoves } from '../src/game/game.js';
import { hex } from '../src/games/hex/rules/game.js';
import type { HexPosition } from '../src/games/hex/rules/position.js';
import { createEngine, type ClientOptions, type EngineClient } from '../src/worker/client.js';
import type { GameId, TasksOf } from '../src/worker/registry.js';

export interface Sample {
  /** Timed inside the worker, so that the round trip is not in it. */
  readonly ms: number;
  readonly checksum: number;
  /** How many of the workload's units were done. */
  readonly work: number;
}

/** A contender on a fresh worker. */
export interface Runner {
  readonly worker: Pick<EngineClient<unknown>, 'ping' | 'footprint' | 'close'>;
  run(signal?: AbortSignal): Promise<Sample>;
}

export interface Workload {
  readonly name: string;
  readonly version: number;
  /** The work in words: that which was done, or without `work` that which is asked for. */
  readonly describe: (work?: number) => string;
  readonly unit: string;
  /** By name. `wasm` and `ts` are always there. */
  readonly contenders: Readonly<Record<string, () => Runner>>;
}

/** The cap on a search's tree or table: a workload's work must not change with the default. */
const memoryMb = 64;

type Run<Id extends GameId> = (
  engine: EngineClient<TasksOf<Id>>,
  signal?: AbortSignal,
) => Promise<Sample>;

function contender<Id extends GameId>(
  game: Id,
  options: ClientOptions,
  run: Run<Id>,
): () => Runner {
  return () => {
    const worker = createEngine(game, options);
    return { worker, run: (signal) => run(worker, signal) };
  };
}

/** The build without SIMD stands between the two engines, and splits their ratio. */
function allEngines<Id extends GameId>(
  game: Id,
  run: Run<Id>,
  hasScalar = true,
): Workload['contenders'] {
  return {
    wasm: contender(game, { engine: 'wasm' }, run),
    ...(hasScalar && { 'wasm-scalar': contender(game, { engine: 'wasm', simd: false }, run) }),
    ts: contender(game, { engine: 'ts' }, run),
  };
}

/** Only the core for boards of one vector is also built without SIMD. */
function hexEngines(position: HexPosition, run: Run<'hex'>): Workload['contenders'] {
  return allEngines('hex', run, position.cells.length <= 128);
}

function counted(count: number, unit: string): string {
  return `${count.toLocaleString('en')} ${unit}${count === 1 ? '' : 's'}`;
}

/** FNV-1a over the nodes and every line's moves, score and visits. */
function sampleOf({ ms, nodes, lines }: Analysis): Sample {
  const text = JSON.stringify([nodes, lines.map(({ pv, score, visits }) => [pv, score, visits])]);
  return { ms, checksum: checksumOf(new TextEncoder().encode(text)), work: nodes };
}

/** One fill is too short for a browser's coarse clock, so a sample repeats it over this many cells. */
const CELLS_A_SAMPLE = { plain: 1e7, 'bit-parallel': 6e8 };

export function ringsFill(size = 100): Workload {
  const cells = (size + 1) ** 3;
  const fill = (engine: EngineKind, method: keyof typeof CELLS_A_SAMPLE): (() => Runner) =>
    contender('rings', { engine }, async (worker, signal) => {
      const repeats = Math.ceil(CELLS_A_SAMPLE[method] / Math.max(cells, 1e5));
      const { ms, checksum } = await worker.run('fill', { size, method, repeats }, { signal });
      return { ms, checksum, work: cells };
    });
  return {
    name: 'rings-fill',
    version: 1,
    describe: () => `The move table for piles 0 to ${size}`,
    unit: 'cells',
    contenders: {
      wasm: fill('wasm', 'bit-parallel'),
      'wasm-plain': fill('wasm', 'plain'),
      ts: fill('ts', 'plain'),
    },
  };
}

export function hexPlayouts(position: HexPosition = hex.start(), count = 800_000): Workload {
  return {
    name: 'hex-playouts',
    version: 1,
    describe: () =>
      `${count.toLocaleString('en')} bridge-saving playouts on ${position.columns}×${position.rows}`,
    unit: 'playouts',
    contenders: hexEngines(position, async (worker, signal) => {
      const { ms, checksum } = await worker.run(
        'playouts',
        { position, count, seed: 1 },
        { signal },
      );
      return { ms, checksum, work: count };
    }),
  };
}

export function hexSearch(position: HexPosition = hex.start(), nodes = 6000): Workload {
  return {
    name: 'hex-search',
    version: 1,
    describe: (work = nodes) =>
      `${counted(work, 'simulation')} of tree search on ${position.columns}×${position.rows}, knowledge off`,
    unit: 'simulations',
    contenders: hexEngines(position, async (worker, signal) =>
      sampleOf(
        await worker.analyse(position, { nodes, lines: 5, knowledge: false, memoryMb, signal }),
      ),
    ),
  };
}

function hexNetwork(position: HexPosition = hex.start(), count = 6): Workload {
  return {
    name: 'hex-network',
    version: 14,
    describe: () =>
      `${counted(count, 'evaluation')} by the network on ${position.columns}×${position.rows}`,
    unit: 'evaluations',
    contenders: hexEngines(position, async (worker, signal) => {
      const { ms, checksum } = await worker.run(
        'network',
        { position, count, seed: 1 },
        { signal },
      );
      return { ms, checksum, work: count };
    }),
  };
}

export function checkersPerft(position: CheckersPosition = checkers.start(), depth = 10): Workload {
  return {
    name: 'checkers-perft',
    version: 1,
    describe: (work) =>
      `Every sequence of ${depth} plies, counted${work === undefined ? '' : `: ${work.toLocaleString('en')}`}`,
    unit: 'leaves',
    contenders: allEngines('checkers', async (worker, signal) => {
      const { ms, nodes } = await worker.run('perft', { position, depth }, { signal });
      return { ms, checksum: nodes, work: nodes };
    }),
  };
}

const OLD_FOURTEENTH = '11-15 23-19 8-11 22-17 4-8';

export function checkersSearch(
  position: CheckersPosition = playMoves(checkers, checkers.start(), OLD_FOURTEENTH),
  limit: { depth: number } | { nodes: number } = { nodes: 200_000 },
): Workload {
  const extent = (work?: number): string =>
    'depth' in limit ? `to depth ${limit.depth}` : `of ${counted(work ?? limit.nodes, 'node')}`;
  return {
    name: 'checkers-search',
    version: 2,
    describe: (work) => `Alpha-beta search ${extent(work)}, tables off`,
    unit: 'nodes',
    contenders: allEngines('checkers', async (worker, signal) =>
      sampleOf(await worker.analyse(position, { ...limit, tables: 0, memoryMb, signal })),
    ),
  };
}

function checkersProbes(count = 500_000): Workload {
  return {
    name: 'checkers-probes',
    version: 1,
    describe: () => `${counted(count, 'probe')} of the 4-piece endgame tables`,
    unit: 'probes',
    contenders: allEngines('checkers', async (worker, signal) => {
      const { ms, checksum } = await worker.run('probeTrial', { count, seed: 1 }, { signal });
      return { ms, checksum, work: count };
    }),
  };
}

export const WORKLOADS: readonly Workload[] = [
  ringsFill(),
  hexPlayouts(),
  hexSearch(),
  hexNetwork(),
  checkersPerft(),
  checkersSearch(),
  checkersProbes(),
];

export function workloadNamed(name: string): Workload {
  const workload = WORKLOADS.find((each) => each.name === name);
  if (workload) return workload;
  const names = WORKLOADS.map((each) => each.name).join(', ');
  throw new InputError(`there is no workload ${quote(name)}: choose from ${names}`);
}
