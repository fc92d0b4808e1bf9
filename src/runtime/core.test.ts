import { expect, it, onTestFinished, vi } from 'vitest';
import { testHost } from '../testing/host.js';
import { Core } from './core.js';

const CONTENTION = new URL('../../tools/testing/contention.wasm', import.meta.url);

async function load(helpers, report = () => {}) {
  const core = await Core.load(testHost({ threads: true }), CONTENTION, { report });
  onTestFinished(() => core.helpers.close());
  await core.helpers.prepare(helpers);
  return core;
}

it('names an import that the binding lacks', async () => {
  await expect(Core.load(testHost(), CONTENTION)).rejects.toThrow('the core imports report');
});

it('has no helpers where threads cannot share memory', async () => {
  const core = await Core.load(testHost(), CONTENTION, { report() {} });
  expect(await core.helpers.prepare(3)).toBe(0);
});

it('goes on without helpers that will not start, and tries only once', async () => {
  const helper = { join: () => Promise.reject(new Error('blocked')), close: vi.fn() };
  for (const start of [() => helper, () => expect.unreachable()]) {
    const host = { ...testHost(), spawnHelper: vi.fn(start), onThreadsFail: vi.fn() };
    const { helpers } = await Core.load(host, CONTENTION, { report() {} });
    expect([await helpers.prepare(1), await helpers.prepare(1)]).toEqual([0, 0]);
    expect(host.spawnHelper).toHaveBeenCalledOnce();
    expect(host.onThreadsFail).toHaveBeenCalledOnce();
  }
  expect(helper.close).toHaveBeenCalledOnce();
});

it('runs helpers at a named entry, and keeps its static data until it switches', async () => {
  const core = await load(0);
  const region = core.heap.allocate(1);
  region.view(Uint8Array)[0] = 7;
  core.exports.add(1, 5);
  await core.helpers.prepare(2);
  core.helpers.start(2, 'add', 10_000);
  await core.helpers.stopAfter(() => core.exports.add(10, 10_000));
  expect(core.exports.count()).toBe(1005 + (10 + 1 + 2) * 10_000);

  core.exports.takeLock();
  await core.switchTo(CONTENTION);
  await core.helpers.prepare(2);
  core.helpers.start(2, 'add', 1);
  await core.helpers.stop();
  expect([core.exports.count(), region.view(Uint8Array)[0]]).toEqual([1003, 7]);
});

it('stops any thread that waits for a lock', async () => {
  const core = await load(1);
  core.exports.takeLock();
  core.helpers.start(1, 'queue');
  await core.helpers.stop();
  core.control = { interrupted: () => true };
  expect([core.exports.takeLock(), core.exports.count()]).toEqual([0, 1000]);

  // Work that must be finished waits through a halt, but not for a thread that has failed.
  core.helpers.start(1, 'add', 1);
  await expect(core.helpers.stopAfter(() => Promise.reject('a trap'))).rejects.toBe('a trap');
  expect(core.exports.count()).toBe(1000);
});

it('is not left waiting by a helper that fails with the lock', async () => {
  const core = await load(1);
  core.helpers.start(1, 'reportWithLock');
  await expect(core.helpers.stopAfter(() => core.exports.queue(9))).rejects.toThrow(
    'a helper thread cannot call report',
  );
  expect(core.exports.count()).toBe(1000);
});
