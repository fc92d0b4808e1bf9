import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ResourceError } from '../../../base/errors.js';
import { createControl } from '../../../runtime/task-control.js';
import { memoryCache, testHost } from '../../../testing/host.js';
import { hex } from '../rules/game.js';
import { Search } from './search.js';
import { coreLoader, NO_REPORTS } from '../engine/wasm/cores.js';
import { findingsOf, restore } from './findings.js';
import { positionAfter, testSolver } from './testing/solving.js';

const { solve } = testSolver();
const position = positionAfter(6, 'a2');
const FIXTURE = readFileSync(new URL('fixtures/checkpoint-v1.bin', import.meta.url));

test('a search goes on from its checkpoint, in less memory too', async () => {
  const whole = await solve(position, { checkpoint: {} });
  const first = await solve(position, { nodes: Math.floor(whole.nodes * 0.7), checkpoint: {} });
  const rest = await solve(position, { memoryMb: 1, checkpoint: { from: first.checkpoint } });
  expect([first.winner, rest.winner]).toEqual([null, 'white']);
  expect(rest.nodes).toBeLessThan(whole.nodes * 0.6);
  const again = await solve(position, { checkpoint: { from: rest.checkpoint } });
  expect(again).toMatchObject({ winner: 'white', bestMove: rest.bestMove, nodes: 0 });
});

test('each interval brings a checkpoint with all the work so far', async () => {
  const saves = [];
  let now = 0;
  const control = {
    ...createControl(),
    elapsedMs: () => now,
    interrupted: () => (now++, false),
    report: (progress) => saves.push(progress),
  };
  const { nodes } = await solve(position, { checkpoint: { everyMs: 40 } }, control);
  const gaps = saves.map((save, index) => save.nodes - (saves[index - 1]?.nodes ?? 0));
  expect(Math.max(...gaps, nodes - saves.at(-1).nodes)).toBeLessThanOrEqual(41);
  const rest = await solve(position, { checkpoint: { from: saves.at(-1).checkpoint } });
  expect(rest.nodes).toBeLessThan(80);
});

test('a checkpoint of version 1 opens', async () => {
  // It was written a few nodes before the end of this search.
  const solution = await solve(positionAfter(5, 'a2'), { checkpoint: { from: FIXTURE } });
  expect(solution.winner).toBe('white');
  expect(solution.nodes).toBeLessThan((await solve(positionAfter(5, 'a2'))).nodes / 2);
});

test.each([
  ['a1', FIXTURE, 'another position'],
  ['a2', FIXTURE.subarray(0, -1), 'damaged'],
  ['a2', FIXTURE.with(200, FIXTURE[200] ^ 1), 'damaged'],
  ['a2', FIXTURE.with(FIXTURE.indexOf('1'), '2'.charCodeAt(0)), 'version "2"'],
  ['a2', Buffer.from('(;GM[11])'), 'no checkpoint'],
])('a bad checkpoint is refused (%#)', async (move, from, message) => {
  await expect(solve(positionAfter(5, move), { checkpoint: { from } })).rejects.toThrow(message);
});

test('where not all fits, the positions that took most work are kept', async () => {
  const core = await coreLoader(testHost(), NO_REPORTS)(position);
  const open = () => Search.open(core, position, { memoryMb: 1 }, createControl());
  const [first, second] = [await open(), await open()];
  await first.decide(position);
  const findings = findingsOf(first.solver, 1000);
  expect(findings.reduce((sum, { length }) => sum + length, 0)).toBeLessThanOrEqual(1000);
  restore(second.solver, findings);
  expect([await second.decide(position), second.nodes]).toEqual(['win', 0]);
});

test('what is remembered answers a line of the proof, for another engine too', async () => {
  const cache = memoryCache();
  const worthKeeping = positionAfter(7, 'b1');
  const { bestMove } = await testSolver({ cache }).solve(worthKeeping, { remember: true });
  const later = testSolver({ cache });
  const next = hex.play(worthKeeping, bestMove);
  expect(await later.solve(next, { remember: true })).toMatchObject({ winner: 'white', nodes: 0 });
  expect((await later.solve(next)).nodes).toBeGreaterThan(50);
});

test('a cache that is damaged or full does not stop a search', async () => {
  const cache = {
    read: async () => FIXTURE.subarray(0, 500),
    write: () => Promise.reject(new ResourceError('there is no room')),
  };
  expect((await testSolver({ cache }).solve(position, { remember: true })).winner).toBe('white');
});
