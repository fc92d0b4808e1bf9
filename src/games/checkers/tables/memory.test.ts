// A sample of tools/checkers/check-memory.ts, on tables that are made up and so cost no build.
import { beforeAll, expect, it, vi } from 'vitest';
import { Core, coreCosts } from '../../../runtime/core.js';
import { HEAP_START, MEGABYTE } from '../../../runtime/heap.js';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { checkers } from '../rules/game.js';
import { encodePart, fileNameOf, markerNameOf, PART_BYTES, partsOf } from './format.js';
import { materialOf, materialsUpTo, nameOf, sizeOf } from './material.js';
import { shareMemory } from './share.js';
import { Tables } from './tables.js';
import { FAR } from './values.js';

const CORE = new URL('../engine/wasm/core.wasm', import.meta.url);
/** The first-use tables with their working memory, the weights, and a thread's workspace. */
const OUTSIDE_THE_CAP_MB = 11;
const ENDINGS = [
  'B:WK30,K31:BK1,K2,K3',
  'B:W30,31:B1,2,3',
  'W:WK30:B1,2,K3,K4',
  'B:W30,K31:B1,K2,K3',
  'B:W29,30,31,32:B1,2,3,4',
  'W:W30,31:B1,2,K3',
].map(checkers.parsePosition);

const MATERIALS = materialsUpTo(5);
const NAMES = MATERIALS.map(nameOf);
const PARTS = new Map(MATERIALS.flatMap(partsOf).map((part) => [fileNameOf(part), part]));
const megabytesOf = (memory) => (memory.buffer.byteLength - HEAP_START) / MEGABYTE;

let scribe, page;
beforeAll(async () => {
  scribe = await Core.load(testHost(), CORE);
  page = scribe.heap.reserve(PART_BYTES);
});

/** A cache in which every entry of a slice is `entryOf(material)`. */
function madeUpCache(entryOf) {
  const checksum = ({ length }) =>
    BigInt.asUintN(64, scribe.exports.checksum(page.address, length));
  return {
    read: vi.fn(async (name) => {
      if (name === markerNameOf(5)) return new Uint8Array();
      const part = PARTS.get(name);
      if (!part) return null;
      const length = Math.min(PART_BYTES, sizeOf(part.material) - part.number * PART_BYTES);
      const entries = new Uint8Array(page.view(Uint8Array).buffer, page.address, length);
      entries.fill(entryOf(part.material));
      return encodePart(part, { subarray: () => entries }, checksum);
    }),
  };
}

it('uses the room of a smaller transposition table for a larger one', async () => {
  const engine = await engines.wasm(testHost());
  const position = checkers.parsePosition('B:W18:BK14');
  for (const nodes of [1e5, 1e6, 2e6, 4e6, 1e3, 8e6]) {
    await engine.analyse({ position, nodes, memoryMb: 32, tables: 0 }, createControl());
  }
  expect(megabytesOf(coreCosts.memory.deref())).toBeGreaterThan(32);
  expect(megabytesOf(coreCosts.memory.deref())).toBeLessThan(32 + OUTSIDE_THE_CAP_MB);
});

it('keeps slices and the transposition table under one cap', async () => {
  const engine = await engines.wasm(testHost({ cache: madeUpCache(() => 0) }));
  const memory = coreCosts.memory.deref();
  const notes = [];
  for (const position of ENDINGS) {
    const stopped = { ...createControl(), interrupted: () => true };
    // Without limits, a search asks for all the room that it may have.
    const analysis = await engine.analyse({ position, memoryMb: 32 }, stopsOnceReady(stopped));
    notes.push(analysis.notes?.includes('Only some of the endgame tables fit in 32 MB.') ?? false);
  }
  expect(megabytesOf(memory)).toBeLessThan(32 + OUTSIDE_THE_CAP_MB);
  expect(notes).toEqual([false, true, false, true, true, true]);
});

function stopsOnceReady(control) {
  let started = false;
  return { ...control, startClock: () => (started = true), resume: async () => !started };
}

it('probes just the slices of its share, whatever has been moved or dropped', async () => {
  const core = await Core.load(testHost(), CORE);
  const entryOf = (material) => 1 + NAMES.indexOf(nameOf(material));
  const cache = madeUpCache(entryOf);
  const tables = new Tables(core, cache);
  const pliesIn = (material) => tables.memory.pliesOf(boardOf(material));
  for (const position of ENDINGS) {
    await tables.prepare({ position, memoryMb: 40 }, createControl());
    const { slices, tableMb } = shareMemory(materialOf(position), 5, 40);
    tables.memory.makeRoom(tableMb * MEGABYTE);
    expect(slices.map(pliesIn)).toEqual(slices.map((material) => entryOf(material) - 1));
    const isOpen = (material) => pliesIn(material) >= 0 && pliesIn(material) < FAR;
    const open = MATERIALS.slice(materialsUpTo(4).length).filter(isOpen);
    expect(slices).toEqual(expect.arrayContaining(open));
  }
  cache.read.mockClear();
  await tables.prepare({ position: ENDINGS.at(-1), memoryMb: 40 }, createControl());
  expect(cache.read.mock.calls).toEqual([[markerNameOf(6)]]);
});

function boardOf({ moverMen, moverKings, otherMen, otherKings }) {
  const run = (count, first) => (2 ** count - 1) << first;
  const kings = run(moverKings, 12) | run(otherKings, 16);
  return {
    black: run(moverMen, 4) | run(moverKings, 12),
    white: run(otherMen, 24) | run(otherKings, 16),
    kings,
    toMove: 'first',
  };
}
