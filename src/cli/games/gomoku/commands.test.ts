import { expect, it } from 'vitest';
import { CLI, runCli } from '../../../testing/cli.js';

it('solves a small board to a draw', async () => {
  const { stdout } = await runCli([
    'gomoku',
    'solve',
    '--size',
    '4',
    '--row',
    '4',
    '--all',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ winner: 'draw', winningMoves: [] });
});

it('plays a match against itself through the Gomocup protocol', async () => {
  const brain = `"${process.execPath}" "${CLI}" gomoku piskvork --level 1`;
  const options = ['--a', '--level 7', '--b-command', brain, '--games', '2', '--time', '2000'];
  const { stdout, status } = await runCli([
    'gomoku',
    'match',
    '--exact',
    ...options,
    '--save',
    '-',
  ]);
  expect(status).toBe(0);
  const read = await runCli(['gomoku', 'read', '-', '--json'], { input: stdout });
  const games = read.stdout.trim().split('\n').map(JSON.parse);
  expect(games).toMatchObject(Array(2).fill({ ok: true, exact: true, toMove: null }));
});
