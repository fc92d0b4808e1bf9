import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '../../testing/cli.js';

function saved(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('find lists transpositions in every file, and goes on past what it cannot read', async () => {
  const one = saved('one.pdn', '[Event "a"] 11-17 *\n[Event "b"] 9-13 21-17 10-15 17-14 0-1\n');
  const other = saved('other.pdn', '[FEN "B:W21:B1"] *\n[Event "c"] 10-15 21-17 9-13 *\n');
  const files = [one, saved('empty.pdn', ''), other];
  const { status, stdout, stderr } = await runCli([
    ...['checkers', 'find', ...files],
    ...['--moves', '10-15 21-17 9-13', '--json'],
  ]);
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual([
    { file: one, index: 2, ply: 3 },
    { file: other, index: 2, ply: 3 },
  ]);
  expect(stderr).toMatch(/one.pdn:1: record 1: .*illegal[^]*empty.pdn: it is empty/);
  expect(status).toBe(1);
});

test("explore counts a player's games on the board that is asked for", async () => {
  const input = `(;GM[11]SZ[5]PB[Ann]RE[B+];B[a2];W[swap-pieces];B[c4])
    (;GM[11]SZ[5]PW[Ann]RE[B+];B[e4];W[b3]) (;GM[11]SZ[5]PB[Ann];B[a2];W[c3])
    (;GM[11]SZ[7]PW[Ann];B[a2];W[d3])`;
  const flags = ['--size', '5', '--moves', 'a2 swap', '--player', 'ann', '--colour', 'black'];
  const { status, stdout } = await runCli(['hex', 'explore', '-', ...flags, '--json'], { input });
  const results = { games: 2, wins: 1, draws: 0, losses: 1 };
  expect(JSON.parse(stdout)).toEqual({ ...results, moves: [{ move: 'c4', ...results }] });
  expect(status).toBe(0);
});
