import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { hex } from '../../../src/games/hex/rules/game.js';
import { RunFolder } from './folder.js';
import { Run } from './run.js';
import {
  compileStrictly,
  engineLook,
  scratchFolder,
  smallNetwork,
  test,
} from './testing/scratch.js';
import { unroundedAnswers } from './testing/unrounded.js';

vi.mock('./schedule.js', async (original) => ({
  ...(await original()),
  ROUNDS_A_GENERATION: 2,
  FILES_TO_BEGIN: 1,
  WINDOW_FILES: 3,
}));

const scratch = scratchFolder();
// For any processor: native.test.ts has the instructions of this one.
const trainer = await compileStrictly('native/main', scratch, '-O1');
const from = smallNetwork(scratch);
const PLAN = {
  from,
  generations: 2,
  positions: 10,
  effort: 1,
  pace: 100,
  size: 5,
  pairs: 1,
  seed: 1,
};

const newFolder = () => new RunFolder(mkdtempSync(join(scratch, 'run-')));

async function train(folder, plan = {}, count = Infinity) {
  const generations = [];
  for await (const generation of new Run(trainer, folder, { ...PLAN, ...plan }).lead()) {
    if (generations.push(generation) === count) break;
  }
  return generations;
}

test('a run that is stopped goes on to the same weights', async () => {
  const [whole, broken] = [newFolder(), newFolder()];
  const generations = await train(whole);
  expect(generations.map(({ generation }) => generation)).toEqual([1, 2]);
  expect([...(await train(broken, {}, 1)), ...(await train(broken))]).toEqual(generations);
  const [ended, resumed] = [whole, broken].map(({ checkpoint }) => readFileSync(checkpoint));
  expect(resumed.equals(ended)).toBe(true);
  expect(readFileSync(whole.generation(0)).equals(readFileSync(from))).toBe(true);
  expect(whole.namesOn('learnt')).toHaveLength(3);
});

test("the first shard learns from another's games", async () => {
  const folder = newFolder();
  const [before] = await train(folder, {}, 1);
  const watch = vi.spyOn(folder, 'readProgress');
  for (const round of [2, 2, 2, 4]) watch.mockReturnValueOnce({ round });
  await new Run(trainer, folder, PLAN).help(2);
  expect(folder.namesOn('fresh')).toHaveLength(3);

  const [after] = await train(folder);
  expect(after.positions - before.positions).toBe(4 * PLAN.positions);
  expect(folder.namesOn('fresh')).toEqual([]);
});

test('a network that has grown gives the same answers, and none can shrink', async () => {
  const folder = newFolder();
  await train(folder, { channels: 64, plan: 'nnBBn', generations: 0 });
  const position = hex.play(hex.start({ size: '7' }), 'c4');
  const grown = folder.generation(0);
  const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
  expect(unroundedAnswers(grown)).toEqual(near(unroundedAnswers(from), 12));
  // The engine rounds each layer by its own weights, so there the two can only be close.
  const lookOf = async (path) => Object.values(await engineLook(path, position, 2)).flat();
  expect(await lookOf(grown)).toEqual(near(await lookOf(from), 3));
  await expect(train(newFolder(), { from: grown, channels: 32 })).rejects.toThrow(/cannot grow/);
  await expect(train(newFolder(), { channels: 40 })).rejects.toThrow(/cannot grow/);
  await expect(train(newFolder(), { plan: 'nn' })).rejects.toThrow(/must hold nBb/);
});
