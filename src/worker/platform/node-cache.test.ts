import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ResourceError } from '../../base/errors.js';
import { fileCache } from './node-cache.js';

const folder = mkdtempSync(join(tmpdir(), 'plybench-blobs-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('reads a plain file, whole or in part', async () => {
  writeFileSync(join(folder, 'old'), 'abcdef');
  const text = async (range) => String(await fileCache(folder).read('old', range));
  expect(await text()).toBe('abcdef');
  expect(await text({ offset: 1, length: 2 })).toBe('bc');
  expect(await text({ offset: 4, length: 9 })).toBe('ef');
  expect(await text({ offset: 9, length: 1 })).toBe('');
  expect(await fileCache(folder).read('none', { offset: 0, length: 1 })).toBeNull();
});

it('replaces a blob whole, also from shared memory, and leaves no draft', async () => {
  const cache = fileCache(join(folder, 'new'));
  const shared = new Uint8Array(new SharedArrayBuffer(4)).fill(2);
  await Promise.all([
    cache.write('blob', new Uint8Array(9999)),
    cache.write('blob', new Uint8Array(99)),
  ]);
  await cache.write('blob', shared.subarray(1, 3));
  expect([...(await cache.read('blob'))]).toEqual([2, 2]);
  expect(readdirSync(join(folder, 'new'))).toEqual(['blob']);
  await cache.remove('blob');
  expect(await cache.read('blob')).toBeNull();
});

it('names the folder in which it cannot save', async () => {
  writeFileSync(join(folder, 'file'), '');
  const writing = fileCache(join(folder, 'file')).write('blob', new Uint8Array());
  await expect(writing).rejects.toThrow(ResourceError);
  await expect(writing).rejects.toThrow(`cannot save in ${join(folder, 'file')}`);
});
