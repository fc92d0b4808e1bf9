import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { ResourceError } from '../base/errors.js';
import { Heap, HEAP_START, MEGABYTE } from './heap.js';

const megabytesOf = (heap) => (heap.memory.buffer.byteLength - HEAP_START) / MEGABYTE;

it('uses freed regions again, joined, and zeroes them to reserve them', () => {
  const heap = new Heap();
  const [first, second, third] = [1, 100, 1].map((bytes) => heap.allocate(bytes));
  expect([second.address - first.address, third.address - first.address]).toEqual([64, 192]);
  second.view(Uint8Array).fill(9);
  first.free();
  second.free();
  const again = heap.reserve(192);
  expect(again.address).toBe(first.address);
  expect(again.view(Uint32Array)).toEqual(new Uint32Array(48));
});

it('tells how much of a region has been used before', () => {
  const heap = new Heap();
  const first = heap.allocate(128);
  first.free();
  expect([first.dirtyBytes, heap.allocate(1024).dirtyBytes]).toEqual([0, 128]);
});

it('takes the longest unused spare region rather than pass its budget', () => {
  const heap = new Heap();
  heap.reserve(MEGABYTE);
  heap.budget = 2 * MEGABYTE;
  const [newer, older] = [heap.allocate(MEGABYTE), heap.allocate(MEGABYTE)];
  expect(heap.hasRoomFor(1)).toBe(false);
  const onLoss = vi.fn();
  older.spare(onLoss);
  newer.spare();
  expect(heap.allocate(MEGABYTE).address).toBe(older.address);
  expect([newer.hold(), older.hold(), megabytesOf(heap)]).toEqual([true, false, 3]);
  expect(onLoss).toHaveBeenCalledOnce();

  heap.allocate(MEGABYTE);
  expect(megabytesOf(heap)).toBe(4);
});

it('says so when its memory cannot grow, and stays usable', () => {
  const heap = new Heap();
  const spare = heap.allocate(64);
  spare.spare();
  expect(() => heap.allocate(2 ** 32)).toThrow(ResourceError);
  expect(() => heap.allocate(2 ** 32)).toThrow(/memory cannot grow to \d+ MB/);
  expect([spare.hold(), heap.allocate(64).address]).toEqual([true, spare.address + 64]);
});

it('never changes a region that can still be held', () => {
  const step = fc.tuple(
    fc.integer({ min: 1, max: 400 }),
    fc.nat(),
    fc.constantFrom('spare', 'hold', 'free'),
  );
  const heap = new Heap();
  heap.budget = 2000;
  const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
    const regions = [];
    for (const [bytes, pick, action] of steps) {
      regions.push(heap.allocate(bytes));
      regions.at(-1).view(Uint8Array).fill(regions.length);
      regions[pick % regions.length][action]();
    }
    const isIntact = (region, at) => region.view(Uint8Array).every((byte) => byte === at + 1);
    expect(regions.every((region, at) => !region.hold() || isIntact(region, at))).toBe(true);
    for (const region of regions) region.free();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
