import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder, startCli } from '../../testing/cli.js';
import { checkersCli } from '../games/checkers/cli-game.js';
import { hexCli } from '../games/hex/cli-game.js';
import { readPosition } from '../input.js';

const GOOD = '[Black "Müller\x1b[2J"]\n1. 11-15 {main} 22-18 (22-17) 2. 15x22 *\n';
const COLLECTION = `${GOOD}\n[Black "B"]\n1. 11-17 *\n\n[FEN "W:W21:B1"] 21-17 *\n`;
const LINK = 'https://hexworld.org/board/#5c1,c2:se5,d4';

function saved(content, name = 'games.pdn') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const jsonLines = (text) => text.trim().split('\n').map(JSON.parse);

test('read reports a bad record with its file and line, and goes on', async () => {
  const path = saved(Buffer.from(COLLECTION, 'latin1'));
  const { status, stdout, stderr } = await runCli(['checkers', 'read', path, '--json']);
  expect(jsonLines(stdout)).toEqual([
    { index: 1, ok: true, plies: 3, position: expect.stringMatching(/^W:W21,23,.*,12,22$/) },
    {
      index: 2,
      ok: false,
      error: expect.stringMatching(/illegal move 11-17/),
      file: path,
      line: 5,
    },
    { index: 3, ok: true, plies: 1, position: 'B:W17:B1' },
  ]);
  expect(stderr).toContain(`${path}:5: record 2: illegal move 11-17 at ply 1`);
  expect(stderr).toContain('Latin-1');
  expect(status).toBe(1);
});

test('read streams standard input, and lets no escape reach the terminal', async () => {
  const { child, output, done } = startCli(['checkers', 'read', '-']);
  child.stdin.write(GOOD);
  await expect.poll(() => output.stdout).toContain('1. Müller\uFFFD[2J – ?, 3 plies');
  child.stdin.end();
  expect((await done).status).toBe(0);
});

test('hex read gives the stones at the end of the main line', async () => {
  const { stdout } = await runCli(['hex', 'read', `${LINK}:rb`, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    index: 1,
    columns: 5,
    rows: 5,
    stones: { black: ['e5'], white: ['b3', 'd4'] },
    toMove: null,
  });
});

test('input of no use at all has status 2', async () => {
  const { status, stderr } = await runCli(['hex', 'read', '-'], {
    input: GOOD.replace('\x1b', ''),
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/standard input: .*checkers/)]);
});

test('convert writes the good records, and never over a file', async () => {
  const path = saved(COLLECTION);
  const output = `${path}.fen`;
  const first = await runCli(['checkers', 'convert', path, '--output', output]);
  expect([first.status, first.stderr]).toEqual([
    1,
    expect.stringMatching(/cannot hold the moves, the header/),
  ]);
  expect(readFileSync(output, 'utf8')).toMatch(/^W:W21,.*\nB:W17:B1\n$/);
  expect((await runCli(['checkers', 'convert', path, '--output', path])).status).toBe(2);
  expect(readFileSync(path, 'utf8')).toBe(COLLECTION);
});

test('a link becomes SGF', async () => {
  const { stdout } = await runCli(['hex', 'convert', LINK]);
  expect(stdout).toBe('(;FF[4]GM[11]CA[UTF-8]SZ[5]\n;B[c2];W[swap-pieces];B[e5];W[d4])\n');
});

test('INPUT and its flags pick a position', async () => {
  const at = async (cli, input, flags) =>
    cli.game.formatPosition(await readPosition(cli, input, flags));
  const path = saved(COLLECTION);
  expect(await at(checkersCli, path, { record: 3 })).toBe('B:W17:B1');
  expect(await at(checkersCli, path, { record: 3, ply: 0, moves: '1... 21-17 2. 1-6' })).toBe(
    'W:W17:B6',
  );
  expect(await at(checkersCli, '21-17', { fen: 'W:W21:B1' })).toBe('B:W17:B1');
  expect(await at(hexCli, LINK, {})).toMatch(/AB\[e5\]AW\[b3\]PL\[W\]/);
  expect(await at(hexCli, LINK, { ply: 4 })).toMatch(/AW\[b3\]\[d4\]/);
  expect(await at(hexCli, '(;GM[11]SZ[3];AB[a1]PL[W];W[b1])', { ply: 0 })).toMatch(/#3c1,a1$/);
});

test.each([
  [checkersCli, 'missing.pdn', {}, /^missing.pdn: there is no such file$/],
  [checkersCli, '11-15.pdn', {}, /no such file/],
  [checkersCli, 'missing', {}, /no such file, and no PDN game/],
  [checkersCli, '.', {}, /folder/],
  [checkersCli, 'B:W1:B5', {}, /^White has an uncrowned man/],
  [checkersCli, 'B:W21:B1', { fen: 'B:W22:B1' }, /leave out --fen/],
  [checkersCli, '11-15', { record: 2 }, /no record 2/],
  [checkersCli, '11-15', { ply: 2 }, /no ply 2/],
  [checkersCli, undefined, { ply: 2 }, /--ply needs/],
  [hexCli, LINK, { size: '7' }, /5×5: leave out --size/],
  [hexCli, LINK, { swap: false }, /pie rule/],
  [hexCli, LINK, { moves: 'a1 e5' }, /move 2: e5 is occupied/],
])('bad INPUT or flags name their cause (%#)', async (cli, input, flags, message) => {
  await expect(readPosition(cli, input, flags)).rejects.toThrow(message);
});
