import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { weightsIn } from './weights.js';

const file = readFileSync(new URL('./network.bin', import.meta.url));

test('the network is a file of version 1', () => {
  expect([file.toString('latin1', 0, 4), file.readUInt32LE(4)]).toEqual(['HEXN', 1]);
  expect(weightsIn(file)).toHaveLength(file.length - 16);
});

test('a file that is cut short, or of another version, is refused', () => {
  expect(() => weightsIn(file.subarray(0, -1))).toThrow(/damaged/);
  expect(() => weightsIn(Uint8Array.from(file).with(4, 2))).toThrow(/version 1/);
});
