import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rings } from '../games/rings/rules/game.js';
import { readPlainRecord } from './plain-record.js';

const saved = readFileSync(new URL('../cli/play/fixtures/rings-v1.txt', import.meta.url), 'utf8');
const read = (text) => readPlainRecord(rings, [text]);

it.each([
  saved,
  saved.replaceAll('\n', ' \r\n'),
  saved.replace(/^/gm, '  '),
  saved.replace('# ', '#\u00a0'),
])('opens a saved game of Rings, version 1 (%#)', async (text) => {
  const { start, moves } = await read(text);
  expect([rings.formatPosition(start), moves.trim()]).toEqual(['3 4 5 misere', '11 22']);
});

it.each([
  [saved.replace('version 1', 'version one'), 'damaged: its version must be 1, not "one"'],
  [saved.replace('version 1', 'version 2'), 'a later release'],
  [saved.split('\n')[0], 'damaged: its position is missing'],
  [saved.replace('3 4 5', '3 4'), 'its position cannot be read: Rings needs three piles'],
])('names what is wrong with a saved game (%#)', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
