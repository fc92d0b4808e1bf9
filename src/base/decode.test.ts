import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoder, decodeText } from './decode.js';

const TEXT = '[Black "Müller – Ñandú"] 11×18 {€ and a line that is longer than a few words}';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const bytesOf = (text) => Buffer.from(text, 'latin1');
const windows = (text) => bytesOf(text.replaceAll('–', '\x96').replaceAll('€', '\x80'));

const ENCODINGS = [
  ['UTF-8', (text) => Buffer.from(text), null],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`), null],
  ['UTF-16LE with a mark', (text) => utf16(`\uFEFF${text}`), null],
  ['UTF-16BE with a mark', (text) => utf16(`\uFEFF${text}`).swap16(), null],
  ['UTF-16LE', utf16, expect.stringContaining('UTF-16')],
  ['UTF-16BE', (text) => utf16(text).swap16(), expect.stringContaining('UTF-16')],
  ['Windows-1252', windows, expect.stringContaining('Latin-1')],
];

function inChunks(bytes, length) {
  const decoder = new Decoder();
  let text = '';
  for (let at = 0; at < bytes.length; at += length) {
    text += decoder.push(bytes.subarray(at, at + length));
  }
  return { text: text + decoder.end(), warning: decoder.warning };
}

function expectDecoded(bytes, expected, lengths = [1, 7, 50]) {
  expect(decodeText(bytes)).toEqual(expected);
  for (const length of lengths) expect(inChunks(bytes, length)).toEqual(expected);
}

test.each(ENCODINGS)('%s is decoded, whole and in chunks', (_, encode, warning) => {
  expectDecoded(encode(TEXT), { text: TEXT, warning });
});

test('one accent is kept wherever it stands', () => {
  const property = fc.property(
    fc.constantFrom(...ENCODINGS),
    fc.constantFrom(...'éñüÅß½–'),
    fc.integer({ min: 12, max: TEXT.length }),
    fc.constantFrom('', '\n', 'z"]\n', ' 1-0'),
    fc.integer({ min: 1, max: 99 }),
    ([, encode, warning], accent, at, rest, length) => {
      const text = '1. 11-15 23-19 '.repeat(6).slice(0, at) + accent + rest;
      expectDecoded(encode(text), { text, warning }, [length]);
    },
  );
  fc.assert(property, { seed: 2003, numRuns: 100 });
});

test('the first accent of a long file may come late', () => {
  const text = `${'11-15 23-19 8-11 22-17 *\n'.repeat(12_000)}[Black "Nuñez"]\n`;
  expectDecoded(Buffer.from(text), { text, warning: null }, [65_536]);
  expectDecoded(bytesOf(text), { text, warning: expect.stringContaining('Latin-1') }, [65_536]);
});

test.each(['', '1', '9-13\x1a', '\x1b[31m9-13\x1b[0m\n', 'BM Cup\n9-13'])('%j is text', (text) => {
  expectDecoded(Buffer.from(text), { text, warning: null });
});

test('a short Latin-1 file with a Ctrl-Z keeps its accents', () => {
  const text = '[Black "Nuñez"] 1. 11-15 *\r\n\x1a';
  expect(decodeText(bytesOf(text))).toEqual({ text, warning: expect.stringContaining('Latin-1') });
});

test('a short line is given at once', () => {
  expect(new Decoder().push(Buffer.from('1 1 1\n'))).toBe('1 1 1\n');
});

/** A character set, and a name in it. In the first five, a second byte is that of `\` or `]`. */
const NAMES = [
  ['Shift_JIS', '\x95\x5c', '表'],
  ['cp932', '\x95\x5d\x89\xbf', '評価'],
  ['Big5', '\xb3\x5c\xa6\x5d', '許因'],
  ['GBK', '\xbd\xf0\x95\x5c', '金昞'],
  ['gb2312', '\x8a\x5d', '奭'],
  ['EUC-KR', '\xc0\xcc', '이'],
  ['KOI8-R', '\xf1\xce', 'Ян'],
  ['ISO-2022-JP', '\x1b$BI=\x1b(B', '表'],
  ['ISO-8859-1', 'Jos\xe9', 'José'],
  ['UTF-8', 'Jos\xc3\xa9', 'José'],
];
const game = (charset, name) =>
  `(;FF[4]PB[${name}]CA[${charset}]GM[11]\n(;B[a1]C[${name}])(;B[b1]C[${name}]))\n`;

test('each game of an SGF collection is decoded as its CA says', () => {
  const games = NAMES.flatMap(([charset, bytes, name]) => [
    [game(charset, bytes), game(charset, name)],
    ['(;GM[11]PB[Zo\xc3\xab];B[a1])', '(;GM[11]PB[Zoë];B[a1])'],
  ]);
  const [bytes, text] = [0, 1].map((column) => games.map((row) => row[column]).join(''));
  expectDecoded(bytesOf(bytes), { text, warning: null }, [3, 50, 200]);
});

test.each([
  ['Shift_JIS', (text) => Buffer.from(text), expect.stringMatching(/not Shift_JIS.*UTF-8/)],
  ['Shift_JIS', (text) => utf16(`\uFEFF${text}`), null],
  ['UTF-8', bytesOf, expect.stringContaining('Latin-1')],
  ['Klingon', bytesOf, expect.stringContaining('"Klingon" is unknown')],
])('a file that is not in its CA[%s] keeps its text', (charset, encode, warning) => {
  const text = game(charset, 'José');
  expectDecoded(encode(text), { text, warning });
});

test.each([
  ['PK\x03\x04…', /zip archive/],
  ['\x1f\x8b\x08', /gzip/],
  ['%PDF-1.4', /PDF/],
  ['\xff\xfe\0\0a\0\0\0', /UTF-32/],
  ['\0\0\0\0\0', /binary/],
])('%j is refused', (bytes, message) => {
  expect(() => decodeText(bytesOf(bytes))).toThrow(message);
});
