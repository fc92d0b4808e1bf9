import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { ResourceError } from '../../../base/errors.js';
import { createControl } from '../../../runtime/task-control.js';
import { memoryCache, testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { checkers } from '../rules/game.js';
import { decodePart, encodePart, markerNameOf, PART_BYTES, partsOf } from './format.js';
import { sizeOf } from './material.js';

const KING_AGAINST_KING = 'checkers-v1-0101-0.table';
const TWO_KINGS_AGAINST_ONE = 'checkers-v1-0201-0.table';
const ENDING = checkers.parsePosition('B:WK32:BK1,K2');

const start = (cache) => engines.wasm(testHost({ cache }));
const build = (engine, control = createControl(), request = {}) =>
  engine.buildTables({ pieces: 3, ...request }, control);
const hexOf = (entries) =>
  Object.fromEntries(
    [...entries].map(([name, bytes]) => [name, Buffer.from(bytes).toString('hex')]),
  );

/** A task that is stopped once it has been asked `questions` times. */
const stoppingAfter = (questions) => createControl({ isStopped: () => questions-- <= 0 });

let sound, answer;
const warmCache = () => memoryCache(structuredClone(sound));

beforeAll(async () => {
  const cache = memoryCache();
  const engine = await start(cache);
  await build(engine);
  sound = cache.entries;
  answer = await engine.probe({ position: ENDING }, createControl());
});

describe('the files', () => {
  it('of version 1 are still read, and written byte for byte', async () => {
    const file = new Uint8Array(
      readFileSync(new URL(`fixtures/${KING_AGAINST_KING}`, import.meta.url)),
    );
    const cache = memoryCache(new Map([[KING_AGAINST_KING, file]]));
    const write = vi.spyOn(cache, 'write');
    const position = checkers.parsePosition('B:WK2:BK5');
    expect(await (await start(cache)).probe({ position }, createControl())).toMatchObject({
      plies: 11,
    });
    expect(write).not.toHaveBeenCalled();
    expect(sound.get(KING_AGAINST_KING)).toEqual(file);
  });

  it('hold a large slice in parts that cannot be mistaken for each other', () => {
    const material = { moverMen: 0, moverKings: 3, otherMen: 0, otherKings: 2 };
    const slice = new Uint8Array(sizeOf(material)).map((_, index) => index % 251);
    const checksum = (entries) => BigInt(entries[0]);
    const parts = partsOf(material);
    const files = parts.map((part) => encodePart(part, slice, checksum));
    expect(parts).toHaveLength(Math.ceil(slice.length / PART_BYTES));

    const copy = new Uint8Array(slice.length);
    expect(decodePart(files[1], parts[0], copy, checksum)).toBe(false);
    expect(parts.every((part, at) => decodePart(files[at], part, copy, checksum))).toBe(true);
    expect(Buffer.compare(copy, slice)).toBe(0);
  });

  const flip = (at) => (file) => file.with(at, file.at(at) ^ 1);
  it.each([
    ['a flipped entry', flip(5000)],
    ['a flipped last entry', flip(-1)],
    ['another version', flip(8)],
    ['a lost end', (file) => file.slice(0, -1)],
    ['no bytes', () => new Uint8Array()],
    ['the bytes of another slice', () => sound.get('checkers-v1-0102-0.table')],
  ])('with %s are noticed and built anew', async (_, damage) => {
    const cache = warmCache();
    cache.entries.set(TWO_KINGS_AGAINST_ONE, damage(sound.get(TWO_KINGS_AGAINST_ONE)));
    const probe = await (await start(cache)).probe({ position: ENDING }, createControl());
    expect(probe.moves).toEqual(answer.moves);
    expect(probe.notes.join()).toContain('damaged');
    expect(hexOf(cache.entries)).toEqual(hexOf(sound));
  });
});

describe('a build', () => {
  it('carries on after a stop at any point', async () => {
    const cache = memoryCache();
    const engine = await start(cache);
    let stops = 0;
    while (!(await build(engine, stoppingAfter(7))).complete) stops++;
    expect(stops).toBeGreaterThan(50);
    expect(hexOf(cache.entries)).toEqual(hexOf(sound));
  });

  it('carries on in a new engine from the slices that were saved', async () => {
    const cache = memoryCache();
    expect((await build(await start(cache), stoppingAfter(400))).complete).toBe(false);
    const missing = sound.size - cache.entries.size;
    const write = vi.spyOn(cache, 'write');
    await build(await start(cache));
    expect(missing).toBeLessThan(sound.size);
    expect(write).toHaveBeenCalledTimes(missing);
    expect(hexOf(cache.entries)).toEqual(hexOf(sound));
  });

  it('goes on in memory when there is no room, and saves once there is', async () => {
    const cache = memoryCache();
    const write = vi.spyOn(cache, 'write').mockRejectedValue(new ResourceError('the disk is full'));
    const engine = await start(cache);
    const probe = await engine.probe({ position: ENDING }, createControl());
    expect(probe.moves).toEqual(answer.moves);
    expect(probe.notes.join()).toContain('the disk is full');
    expect(await build(engine)).toMatchObject({ complete: true, saved: false });
    await expect(build(engine, createControl(), { mustSave: true })).rejects.toThrow(ResourceError);

    write.mockRestore();
    expect(await build(engine)).toMatchObject({ complete: true, saved: true, notes: [] });
    expect(hexOf(cache.entries)).toEqual(hexOf(sound));
  });

  it('by another process is noticed', async () => {
    const cache = warmCache();
    const engine = await start(cache);
    const built = async () => (await engine.tableStats({ pieces: 2 }, createControl())).builtPieces;
    expect(await built()).toBe(4);
    await cache.write(markerNameOf(5), new Uint8Array());
    expect(await built()).toBe(5);
  });
});

describe('a search', () => {
  const position = checkers.parsePosition('B:WK19,K27:BK10,K14,K22');
  const search = async (cache, request) =>
    (await start(cache)).analyse({ position, tables: 3, ...request }, createControl());

  it('to a depth gives the same answer from a cold cache as from a warm one', async () => {
    const [cold, warm, without] = [
      await search(memoryCache(), { depth: 10 }),
      await search(warmCache(), { depth: 10 }),
      await search(warmCache(), { depth: 10, tables: 0 }),
    ];
    expect({ ...cold, ms: 0 }).toEqual({ ...warm, ms: 0 });
    expect(cold.nodes).not.toBe(without.nodes);
  });

  it.each([
    ['with no time', { timeMs: 0 }],
    ['of an opening', { position: checkers.start(), depth: 2 }],
  ])('%s does not wait for a build', async (_, request) => {
    const cache = memoryCache();
    expect((await search(cache, request)).bestMove).not.toBeNull();
    expect(cache.entries.size).toBe(0);
  });
});

it('a running engine uses the tables that another has built since', async () => {
  const cache = warmCache();
  const engine = await start(cache);
  const request = {
    position: checkers.parsePosition('B:WK28:BK1,K2,K3,K4'),
    depth: 4,
    reuse: true,
  };
  expect((await engine.analyse(request, createControl())).proven).toBeNull();
  await cache.write(markerNameOf(5), new Uint8Array());
  expect((await engine.analyse(request, createControl())).proven.result).toBe('win');
});
