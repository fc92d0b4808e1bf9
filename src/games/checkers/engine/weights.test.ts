import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatWeights, parseWeights } from './weights.js';

const file = new Uint8Array(readFileSync(new URL('./weights.bin', import.meta.url)));

test('the weights are of version 2, under 1 MB, and written as they are read', () => {
  expect([...file.subarray(0, 8)]).toEqual([0x50, 0x4c, 0x59, 0x4e, 2, 0, 0, 0]);
  expect(file.length).toBeLessThan(1_000_000);
  expect(Buffer.compare(formatWeights(parseWeights(file)), file)).toBe(0);
});

test('a short file, or one of another version, is refused', () => {
  expect(() => parseWeights(file.subarray(0, -2))).toThrow(/damaged/);
  expect(() => parseWeights(file.with(4, 1))).toThrow(/version 2/);
});
