import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeWeights, NETWORK, parseWeights } from './weights.js';

const file = readFileSync(NETWORK);

test('the network is a file of version 2, which reads back', () => {
  expect([file.toString('latin1', 0, 4), file.readUInt32LE(4)]).toEqual(['HEXN', 2]);
  const { shape, weights } = parseWeights(file);
  expect(file.equals(makeWeights(shape, weights))).toBe(true);
});

test('a file that is cut short, or of another version, is refused', () => {
  expect(() => parseWeights(file.subarray(0, -1))).toThrow(/damaged/);
  expect(() => parseWeights(Uint8Array.from(file).with(4, 1))).toThrow(/version 2/);
});
