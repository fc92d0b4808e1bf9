import { expect, test } from 'vitest';
import { createControl } from '../../../../runtime/task-control.js';
import { testHost } from '../../../../testing/host.js';
import { engines } from '../../engines.js';

const host = testHost();
const [wasm, ts] = [await engines.wasm(host), await engines.ts(host)];

async function checksumOf(engine, request) {
  const { count, checksum } = await engine.probeTrial(request, createControl());
  expect(count).toBe(request.count);
  return checksum;
}

test('both engines get the same answers from the tables, which depend on the positions', async () => {
  const request = { count: 70_000, seed: 1 };
  const checksum = await checksumOf(wasm, request);
  expect(await checksumOf(ts, request)).toBe(checksum);
  expect(await checksumOf(ts, { ...request, seed: 2 })).not.toBe(checksum);
  expect(await checksumOf(wasm, { ...request, count: 69_000 })).not.toBe(checksum);
});
