import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli, scratchFolder, startCli } from '../../testing/cli.js';

function play(game, flags, lines, options = {}) {
  const input = lines.map((line) => `${line}\n`).join('');
  return runCli([game, 'play', '--nodes', '200', ...flags], { input, ...options });
}

test('a person gets replies, hints and take-backs, and a mistake costs nothing', async () => {
  const lines = [
    '9-12',
    'undo',
    'hint',
    'level 11',
    'level 2',
    '11-15',
    'undo',
    '9-13',
    'resign',
    'save',
  ];
  const { status, stdout } = await play('checkers', [], lines);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /can go only to 13 or 14.*no move of yours.*Try \d+-\d+.*from 1 to 10.*level 2.*White plays/s,
  );
  expect(stdout).toMatch(/White wins \(resignation\).*\[Result "0-1"\].*\n1\. 9-13 \d+-\d+ \*/s);
});

test('after swap-sides the engine holds the other colour', async () => {
  const flags = ['--size', '3x4', '--moves', 'b2'];
  const { stdout } = await play('hex', flags, ['swap', 'undo', 'quit', 'a1']);
  expect(stdout).toMatch(
    /You play White.*exchanged\. You play Black.*White plays.*Black> undo.*White> quit\n$/s,
  );
});

test('--save keeps the game, which can be taken up again, and spares other files', async () => {
  const cwd = scratchFolder();
  const other = join(cwd, 'my games.sgf');
  writeFileSync(other, 'precious');
  const flags = ['--size', '2', '--side', 'both', '--save', 'game.sgf'];
  const first = await play(
    'hex',
    flags,
    ['a1', 'b1', 'save my games.sgf', 'save no/folder', 'save "open'],
    {
      cwd,
    },
  );
  expect(first.stdout).toMatch(
    /my games.sgf exists.*cannot save to no\/folder: there is no.*not closed/s,
  );
  expect(readFileSync(other, 'utf8')).toBe('precious');

  await play('hex', ['game.sgf'], ['a2', 'save! "my games.sgf"'], { cwd });
  expect(readFileSync(other, 'utf8')).toMatch(/RE\[B\+\].*;B\[a1\];W\[b1\];B\[a2\]\)/s);
});

test('a game without a record format opens a saved game of version 1, and saves it', async () => {
  const fixture = fileURLToPath(new URL('fixtures/tictactoe-v1.txt', import.meta.url));
  const { stdout } = await play('tictactoe', [fixture], ['save', 'c1']);
  expect(stdout).toContain(readFileSync(fixture, 'utf8'));
  expect(stdout).toContain('X wins');
});

test('the engine can play both sides', async () => {
  const { status, stdout } = await play('hex', ['--size', '3', '--side', 'none', '--no-swap'], []);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/wins \(connection\)\.\n$/)]);
});

test('Ctrl-C ends the game with status 130', async () => {
  const { child, output, done } = startCli(['hex', 'play']);
  await expect.poll(() => output.stdout).toContain('Black> ');
  child.kill('SIGINT');
  expect((await done).status).toBe(130);
});
