import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testHost } from '../../../src/testing/host.js';
import { RunFolder } from './folder.js';
import { help, lead } from './run.js';
import { smallNetwork } from './testing.js';

vi.mock('./schedule.js', async (original) => ({
  ...(await original()),
  ROUNDS_A_GENERATION: 2,
  ROUNDS_TO_BEGIN: 1,
  BATCH: 8,
  sizeOfGame: () => ({ columns: 5, rows: 5 }),
}));

const PLAN = { generations: 2, positions: 10, effort: 1, pairs: 1, seed: 1 };
const first = smallNetwork();

function newPath() {
  const path = mkdtempSync(join(tmpdir(), 'plybench-training-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

async function train(path, count = Infinity) {
  const generations = [];
  for await (const generation of lead(testHost(), new RunFolder(path), PLAN, first)) {
    if (generations.push(generation) === count) break;
  }
  return generations;
}

test('a run that is stopped goes on to the same weights', async () => {
  const [whole, broken] = [newPath(), newPath()];
  const generations = await train(whole);
  expect(generations.map(({ generation }) => generation)).toEqual([1, 2]);
  expect([...(await train(broken, 1)), ...(await train(broken))]).toEqual(generations);
  const [ended, resumed] = [whole, broken].map((path) => {
    return Buffer.from(new RunFolder(path).readCheckpoint().parameters.values.slice().buffer);
  });
  expect(resumed.equals(ended)).toBe(true);
  expect(ended.equals(Buffer.from(first.values.buffer))).toBe(false);
});

test("the first shard learns from another's games", async () => {
  const path = newPath();
  const run = lead(testHost(), new RunFolder(path), PLAN, first);
  await run.next();

  const folder = new RunFolder(path);
  const checkpoint = folder.readCheckpoint();
  const rounds = [2, 2, 2, 2, 2, 4].map((round) => ({ ...checkpoint, round }));
  folder.readCheckpoint = () => rounds.shift();
  folder.collect();
  await help(testHost(), folder, PLAN, 2);
  const helped = folder.collect().length;

  const { value: after } = await run.next();
  const [, alone] = await train(newPath());
  expect(helped).toBeGreaterThan(PLAN.positions);
  expect(after.positions - alone.positions).toBeGreaterThan(helped / 2);
});
