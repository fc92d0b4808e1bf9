// Real threads, on the bounds-checked cores.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.js';
import { MEGABYTE } from '../../runtime/heap.js';
import { createControl } from '../../runtime/task-control.js';
import { testHost } from '../../testing/host.js';
import { after } from './engine/testing/engines.js';
import { coreLoader, NO_REPORTS } from './engine/wasm/cores.js';
import { engines } from './engines.js';
import { stoneOf } from './rules/board.js';
import { hex } from './rules/game.js';
import { bruteForce, nearlyFullPosition, show } from './solver/testing/brute-force.js';

const tasks = engines.wasm(testHost({ checked: true, threads: true }));
const analyse = (position, options) =>
  tasks.analyse({ position, threads: 3, ...options }, createControl());

test.each([
  [11, { nodes: 1500, knowledge: false }],
  [13, { nodes: 60, level: 7 }],
  [19, { nodes: 600, knowledge: false }],
])('three threads share the simulations on size %i: %o', async (size, options) => {
  const { nodes, moves } = await analyse(after(size), { memoryMb: 1, ...options });
  expect(nodes).toBe(options.nodes);
  // Threads that find no root yet each spend a simulation on it.
  const visits = moves.reduce((sum, move) => sum + move.visits, 0);
  expect(visits).toBeGreaterThanOrEqual(nodes - 3);
  expect(visits).toBeLessThan(nodes);
});

test('their proofs on large boards agree with brute force', async () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 8; trial++) {
    const position = nearlyFullPosition(random, 11);
    const winnerOf = bruteForce(position);
    const mover = position.toMove === 'first' ? 'black' : 'white';
    const resultOf = (at) => (winnerOf(at) === mover ? 'win' : 'loss');
    // With one megabyte there is no solver, so the proofs are the tree's own.
    const { proven, moves } = await analyse(position, { memoryMb: trial % 2 ? 1 : 8 });
    expect(proven.result, show(position)).toBe(resultOf(position));
    for (const { move, proven: result } of moves.filter((each) => each.proven)) {
      expect(result, show(position)).toBe(resultOf(hex.play(position, move)));
    }
  }
});

/** Counts a node, and waits until the other thread has expanded as many. It runs on both. */
function keepStep(counts, own) {
  const count = Atomics.add(counts, own, 1) + 1;
  Atomics.notify(counts, own);
  Atomics.wait(counts, 1 - own, count - 1, 10_000);
  return false;
}

const SECOND_THREAD = `
  const { module, memory, counts, values } = require('node:worker_threads').workerData;
  const provided = { memory, interrupted: () => (${keepStep})(counts, 1) };
  const imports = {};
  for (const { module: file, name } of WebAssembly.Module.imports(module)) {
    (imports[file] ??= {})[name] = provided[name] ?? (() => { throw new Error(name); });
  }
  new WebAssembly.Instance(module, imports).exports.solve(...values);`;

test('two solvers on two threads and one memory find what each finds alone', async () => {
  const positions = [after(6, 'a2'), after('6x7', 'd4')];
  const core = await coreLoader(testHost({ checked: true }), NO_REPORTS)(positions[0]);
  const { exports, heap, module, memory } = core;
  const prepare = ({ columns, rows, cells, toMove }) => {
    const [block, stones] = [heap.allocate(4 * MEGABYTE), heap.allocate(cells.length)];
    stones.view(Uint8Array).set(cells);
    const solver = exports.createSolver(block.address, block.bytes, columns, rows, cells.length);
    return [solver, stones.address, stoneOf(toMove)];
  };
  const finish = (values) => {
    const verdict = exports.solve(...values, 5000);
    return [verdict, exports.solvedNodes(values[0]), exports.solvedMove(values[0])];
  };
  const nodes = 30;
  const alone = positions.map(prepare);
  for (const values of alone) exports.solve(...values, nodes);

  const together = positions.map(prepare);
  const counts = new Int32Array(new SharedArrayBuffer(8));
  const workerData = { module, memory, counts, values: [...together[1], nodes] };
  const worker = new Worker(SECOND_THREAD, { eval: true, execArgv: [], workerData });
  core.control = { interrupted: () => keepStep(counts, 0) };
  exports.solve(...together[0], nodes);
  await once(worker, 'exit');
  core.control = null;

  expect([...counts]).toEqual([nodes - 1, nodes - 1]);
  expect(together.map(finish)).toEqual(alone.map(finish));
});
