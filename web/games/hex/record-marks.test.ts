import { expect, it } from 'vitest';
import { hexFormats } from '../../../src/games/hex/records/formats.js';
import { readRecord } from '../../../src/records/reader.js';
import { recordLinks, recordMarks } from './record-marks.js';

const propertiesOf = (text) =>
  readRecord(hexFormats, `(;FF[4]GM[11]SZ[7];B[a1]${text})`).root.children[0].properties;

it.each([
  ['CR[b2]TR[C3]SQ[d4]MA[e5]', 'b2 circle, c3 triangle, d4 square, e5 dead'],
  ['TR[bc][ga]', 'b3 triangle, g1 triangle'],
  ['SQ[a1:b2]', 'a1 square, a2 square, b1 square, b2 square'],
  ['LB[b2:A][cc:1:2][d4:winning]', 'b2 A, c3 1:2, d4 win'],
  ['CR[][z99][a0][a1:]LB[b2]', ''],
])('draws %s', (text, drawn) => {
  const marks = recordMarks(propertiesOf(text));
  expect(marks.map(({ cell, sign, text }) => `${cell} ${sign ?? text}`).join(', ')).toBe(drawn);
});

it('draws lines and arrows', () => {
  expect(recordLinks(propertiesOf('AR[a1:c3][b2]LN[bb:dd]'))).toEqual([
    { from: 'a1', to: 'c3', arrow: true },
    { from: 'b2', to: 'd4', arrow: false },
  ]);
});
