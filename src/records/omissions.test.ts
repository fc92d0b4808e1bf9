import { expect, test } from 'vitest';
import { checkersFormats } from '../games/checkers/records/formats.js';
import { hexFormats } from '../games/hex/records/formats.js';
import { describeOmissions } from './omissions.js';
import { readRecord } from './reader.js';

test.each([
  ['(;GM[11];B[a1];W[swap-pieces])', null],
  ['(;GM[11]PB[Ann];B[a1])', 'a HexWorld link cannot hold the header'],
  ['(;GM[11]PIE[1];B[a1]CR[a1])', 'a HexWorld link cannot hold marks or the pie rule'],
  ['(;GM[11](;B[a1])(;B[a2]C[x]))', 'a HexWorld link cannot hold variations or comments'],
  ['B:W21:B1', null],
  ['[Event "a"] 11-15!', 'a FEN cannot hold the moves, the header or marks'],
])('of %s, the short format leaves out: %s', (text, message) => {
  const formats = text.startsWith('(') ? hexFormats : checkersFormats;
  const record = readRecord(formats, text);
  const messages = formats.writers.map((one) => describeOmissions(one, one.leavesOut?.(record)));
  expect(messages).toEqual([null, message]);
});
