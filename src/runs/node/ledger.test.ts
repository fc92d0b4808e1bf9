import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '../../testing/cli.js';
import { Merger } from '../merge.js';
import { makeStamp, stampEngine } from '../stamp.js';
import { ReviewTotals } from '../totals.js';
import { Ledger } from './ledger.js';
import { formatResult } from './results-file.js';

async function stampOf({ settings = 1, version = '1.0.0', weights = 1 } = {}) {
  const engine = await stampEngine(version, Uint8Array.of(weights));
  return makeStamp({ game: 'hex', kind: 'review', total: 4, settings, engine });
}

const stamp = await stampOf();
const released = { format: 1, game: 'hex', kind: 'review', id: stamp.settings, total: 4 };
const resultOf = (index) => ({ index, ok: true, players: {}, moves: [], record: `game ${index}` });
const line = (index, job = stamp, more = {}) => formatResult({ ...resultOf(index), job, ...more });
const records = (...indices) => indices.map((index) => `game ${index}\n\n`).join('');
const read = (path) => readFileSync(path, 'utf8');
const ALL = [1, 2, 3, 4];

let files;
beforeEach(() => {
  const folder = scratchFolder();
  files = { output: join(folder, 'results'), save: join(folder, 'games') };
});

async function resume(indices = ALL) {
  const ledger = new Ledger(stamp, new ReviewTotals(), indices);
  await ledger.open(files);
  for (const index of [...ledger.missing].reverse()) ledger.enter(resultOf(index));
  ledger.close();
  return ledger;
}

test.each([
  [
    [3, 4],
    [1, 2],
    [1, 2, 3, 4],
  ],
  [[2, 4], ALL, ALL],
  [[1, 4], [2], [1, 2, 4]],
  [[1], [3], [1, 3]],
])('after shard %j, shard %j completes the saved games', async (first, second, saved) => {
  await resume(first);
  await resume(second);
  expect(read(files.save)).toBe(records(...saved));
});

test('the saved games stay until they can be replaced, a torn one too', async () => {
  await resume([3, 4]);
  const torn = records(3, 4).slice(0, -4);
  writeFileSync(files.save, torn);
  const killed = new Ledger(stamp, new ReviewTotals(), ALL);
  await killed.open(files);
  killed.enter(resultOf(1));
  expect(read(files.save)).toBe(torn);
  await resume();
  expect(read(files.save)).toBe(records(...ALL));
});

test.each([1, 60])('a last line that lacks %d bytes is mended', async (lacking) => {
  writeFileSync(files.output, (line(1) + line(2)).slice(0, -lacking));
  writeFileSync(files.save, records(1).slice(0, 3));
  await resume([1, 2]);
  expect([read(files.output), read(files.save)]).toEqual([line(1) + line(2), records(1, 2)]);
});

test('a file that an editor has saved is resumed', async () => {
  writeFileSync(files.output, `\uFEFF${line(1)}\n${line(2)}`.replaceAll('\n', '\r\n'));
  expect((await resume([1, 2])).doneInAll).toBe(2);
});

test.each(['my games', `${records(1)}my notes`])(
  'saved games are not taken for %j',
  async (text) => {
    writeFileSync(files.output, line(1));
    writeFileSync(files.save, text);
    await expect(resume()).rejects.toThrow('holds other games');
    expect([read(files.output), read(files.save)]).toEqual([line(1), text]);
  },
);

test.each([
  [/settings differ/, line(1, await stampOf({ settings: 2 }))],
  [/settings differ/, line(1, { ...released, id: 'other' })],
  [
    /engine is plybench 0.9.0 with weights \w+, not plybench 1.0.0/,
    line(1, await stampOf({ version: '0.9.0' })),
  ],
  [/its engine is/, line(1, await stampOf({ weights: 2 }))],
  [/results:1: it is no result/, 'my notes'],
  [/results:1: it is no result/, (line(1) + line(2)).replaceAll('\n', '\r')],
  [/results:1: it is no result/, '{"index":1}'],
  [/results:1: it is damaged, and is not the last/, `{"index":1\n${line(2)}`],
  [/format 3, which needs a newer plybench/, line(1, { format: 3 })],
  [/index past its total/, line(5)],
  [/damaged: its job.engine is missing/, line(1, { ...stamp, engine: undefined })],
  [/its record must be a string, not 7/, line(1, stamp, { record: 7 }).trimEnd()],
  [
    /its players.black.moves must be a whole number/,
    line(1, stamp, { players: { black: { name: '', moves: '3' } } }),
  ],
  [/its error is missing/, line(1, stamp, { ok: false })],
])('results are refused with %s, and left as they are', async (message, text) => {
  writeFileSync(files.output, text);
  await expect(resume()).rejects.toThrow(message);
  expect([read(files.output), existsSync(files.save)]).toEqual([text, false]);
});

test('results of format 1 join those of one engine, but not of two', async () => {
  writeFileSync(files.output, line(1, released));
  expect((await resume([1, 2])).onTrust).toBe(1);
  const merger = new Merger();
  for (const text of read(files.output).trim().split('\n')) merger.add(JSON.parse(text));
  expect(merger.finish()).toMatchObject({
    stamp,
    onTrust: 1,
    results: [{ job: released }, { job: stamp }],
  });
  const other = { ...resultOf(3), job: await stampOf({ weights: 2 }) };
  expect(() => merger.add(other)).toThrow('its engine is');
});
