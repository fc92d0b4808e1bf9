import { afterEach, describe, expect, it } from 'vitest';
import { checkers, createEngine, hex, ReplacedError, ResourceError } from '../index.js';

const GAMES = { hex, checkers };
const opened = [];

function open(game, options) {
  const engine = createEngine(game, options);
  opened.push(engine);
  return engine;
}

/** Starts a search with no limit, and resolves once it has reported. */
function searchForever(engine, position, options = {}) {
  const controller = new AbortController();
  const reports = [];
  return new Promise((resolve) => {
    const result = engine.analyse(position, {
      ...options,
      tables: 0,
      signal: controller.signal,
      onProgress(progress) {
        reports.push(progress);
        resolve({ result, reports, stop: () => controller.abort() });
      },
    });
  });
}

/** The Node worker behind an engine. */
function workerOf(start) {
  return new Promise((resolve) => {
    process.once('worker', resolve);
    start();
  });
}

afterEach(() => opened.splice(0).forEach((engine) => engine.close()));

describe.each([
  ['hex', 'wasm', true],
  ['hex', 'wasm', false],
  ['hex', 'ts', false],
  ['checkers', 'wasm', true],
  ['checkers', 'wasm', false],
  ['checkers', 'ts', false],
])('%s on %s, shared memory %s', (id, kind, sharedMemory) => {
  const game = GAMES[id];

  it('streams progress, and a stop returns the best so far', async () => {
    const engine = open(id, { engine: kind, sharedMemory });
    const { result, reports, stop } = await searchForever(engine, game.start(), { threads: 2 });
    stop();
    const analysis = await result;
    expect(game.legalMoves(game.start())).toContain(analysis.bestMove);
    expect(analysis.nodes).toBeGreaterThanOrEqual(reports[0].nodes);
  });

  it('lets a newer request replace an older one, whose output is dropped', async () => {
    const engine = open(id, { engine: kind, sharedMemory });
    const older = await searchForever(engine, game.start());
    const reportsSoFar = older.reports.length;
    const next = game.play(game.start(), game.legalMoves(game.start())[0]);
    const newer = engine.analyse(next, { nodes: 500, tables: 0 });
    await expect(older.result).rejects.toThrow(ReplacedError);
    expect(game.legalMoves(next)).toContain((await newer).bestMove);
    expect(older.reports).toHaveLength(reportsSoFar);
  });
});

it('answers only the last of a burst of requests', async () => {
  const engine = open('checkers');
  const count = (depth) => engine.run('perft', { position: checkers.start(), depth });
  const results = await Promise.allSettled([count(20), count(21), count(22), count(2)]);
  expect(results.map(({ reason, value }) => reason?.name ?? value.nodes)).toEqual([
    ...Array(3).fill('ReplacedError'),
    49,
  ]);
});

it('gives an error when its worker dies, and replaces the worker', async () => {
  const engine = open('checkers');
  let search;
  const worker = await workerOf(() => (search = searchForever(engine, checkers.start())));
  const { result } = await search;
  void worker.terminate();
  await expect(result).rejects.toThrow(ResourceError);
  expect(await engine.run('perft', { position: checkers.start(), depth: 3 })).toMatchObject({
    nodes: 302,
  });
});

it('refuses what only WASM can do, and an unknown game', async () => {
  await expect(
    open('hex', { engine: 'ts' }).run('solve', { position: hex.start() }),
  ).rejects.toThrow(/needs the wasm engine/);
  await expect(open('chess').analyse({})).rejects.toThrow(/no game "chess"/);
});

it.each(['hex', 'checkers'])('leaks no worker or memory in 1,000 stops of %s', async (id) => {
  const engine = open(id);
  let workers = 0;
  const count = () => workers++;
  process.on('worker', count);
  const cycle = async (times) => {
    for (let done = 0; done < times; done++) {
      const controller = new AbortController();
      const options = { threads: 2, tables: 0, memoryMb: 4, signal: controller.signal };
      const result = engine.analyse(GAMES[id].start(), options);
      setImmediate(() => controller.abort());
      await result;
    }
    return engine.footprint();
  };
  const before = await cycle(20);
  const after = await cycle(1000);
  process.off('worker', count);
  expect(workers).toBe(1);
  expect(after.wasmBytes).toBe(before.wasmBytes);
  // Garbage comes and goes; a leak of one search's memory a cycle would be gigabytes.
  expect(after.scriptBytes - before.scriptBytes).toBeLessThan(64 * 2 ** 20);
});
