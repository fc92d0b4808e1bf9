import { expect, test } from 'vitest';
import { Decoder, decodeText } from './decode.js';

const TEXT = '[Black "Müller – Ñandú"] 11×18 {€ and a line that is longer than the sniff}';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows = Buffer.from(TEXT.replace('–', '\x96').replace('€', '\x80'), 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT), null],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), null],
  ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`), null],
  ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16(), null],
  ['UTF-16LE', utf16(TEXT), expect.stringContaining('UTF-16')],
  ['UTF-16BE', utf16(TEXT).swap16(), expect.stringContaining('UTF-16')],
  ['Windows-1252', windows, expect.stringContaining('Latin-1')],
])('%s is decoded, whole and byte by byte', (_, bytes, warning) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, warning });
  const decoder = new Decoder();
  const text = [...bytes].map((byte) => decoder.push(Uint8Array.of(byte))).join('') + decoder.end();
  expect({ text, warning: decoder.warning }).toEqual({ text: TEXT, warning });
});

test('a short line is given at once', () => {
  expect(new Decoder().push(Buffer.from('1 1 1\n'))).toBe('1 1 1\n');
});

test('a collection may join files of both encodings', () => {
  expect(decodeText(Buffer.concat([windows, Buffer.from(`${TEXT}😀`)])).text).toBe(
    `${TEXT}${TEXT}😀`,
  );
});

test.each([
  ['PK\x03\x04…', /zip/],
  ['\x1f\x8b\x08', /gzip/],
  ['\xff\xfe\0\0a\0\0\0', /UTF-32/],
  ['\0\0\0\0\0', /binary/],
])('%j is refused', (bytes, message) => {
  expect(() => decodeText(Buffer.from(bytes, 'latin1'))).toThrow(message);
});
