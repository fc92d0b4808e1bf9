// HEX_RESIZES=200 turns this quick sample into the full check.
import { expect, test } from 'vitest';
import { coreCosts } from '../../runtime/core.js';
import { MEGABYTE } from '../../runtime/heap.js';
import { createControl } from '../../runtime/task-control.js';
import { testHost } from '../../testing/host.js';
import { after } from './engine/testing/engines.js';
import { engines } from './engines.js';

const RESIZES = Number(process.env.HEX_RESIZES ?? 12);
const SIZES = [11, 19, 13, 5];
const CAP_MB = 16;
/** docs/hex-engine.md states it. */
const BEYOND_CAP_MB = 32;

function runner() {
  const tasks = engines.wasm(testHost());
  return (task, request) => tasks[task]({ memoryMb: CAP_MB, ...request }, createControl());
}

test('all tasks on all boards share one memory, within the cap and a constant', async () => {
  const run = runner();
  const memories = new Set();
  for (let round = 0; round < RESIZES; round++) {
    const position = after(SIZES[round % SIZES.length], 'a1');
    const tasks = ['analyse', 'knowledge', 'solve'];
    for (const task of round % 3 ? tasks : tasks.toReversed()) {
      await run(task, { position, nodes: 1 });
      memories.add(coreCosts.memory.deref());
    }
  }
  expect(memories.size).toBe(1);
  expect([...memories][0].buffer.byteLength / MEGABYTE).toBeLessThan(CAP_MB + BEYOND_CAP_MB);
});

test('a tree outlasts `knowledge` on any board, and gives way to the solver', async () => {
  const run = runner();
  const request = { position: after(9), nodes: 100, knowledge: false, reuse: true };
  const visits = async () =>
    (await run('analyse', request)).moves.reduce((sum, move) => sum + move.visits, 0);
  expect(await visits()).toBe(99);
  await run('knowledge', { position: after(19) });
  expect(await visits()).toBe(199);
  await run('solve', { position: after(4) });
  expect(await visits()).toBe(99);
});
