import { expect, it } from 'vitest';
import { ResourceError } from '../base/errors.js';
import { Core } from './core.js';

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const load = () => Core.load({ loadAsset: async () => EMPTY_MODULE }, new URL('test:empty.wasm'));

it('hands out aligned blocks and grows its memory to hold them', async () => {
  const core = await load();
  const first = core.allocate(1);
  const second = core.allocate(1_000_000);
  expect(second - first).toBe(64);
  expect(core.memory.buffer.byteLength).toBeGreaterThanOrEqual(second + 1_000_000);
  core.freeFrom(second);
  expect(core.allocate(8)).toBe(second);
});

it('says so when its memory cannot grow, and stays usable', async () => {
  const core = await load();
  const first = core.allocate(64);
  expect(() => core.allocate(2 ** 32)).toThrow(ResourceError);
  expect(() => core.allocate(2 ** 32)).toThrow(/memory cannot grow to \d+ MB/);
  expect(core.allocate(64)).toBe(first + 64);
});

it('has no helpers where threads cannot share memory', async () => {
  expect(await (await load()).prepareHelpers(3)).toBe(0);
});
