import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';

test('hex solve --all --json gives the promised fields', async () => {
  const { stdout, status } = await runCli([
    'hex',
    'solve',
    '--size',
    '5',
    '--moves',
    'd5 b1',
    '--all',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    winner: 'black',
    bestMove: expect.stringMatching(/^(d2|c3)$/),
    winningMoves: ['d2', 'c3'],
    nodes: expect.any(Number),
    ms: expect.any(Number),
  });
});

test('hex solve says unknown when its limit runs out', async () => {
  const { stdout, status } = await runCli(['hex', 'solve', '--nodes', '3']);
  expect(status).toBe(0);
  expect(stdout).toContain('Unknown: the search ended before a proof');
});

test('hex solve refuses the TypeScript engine', async () => {
  const { stderr, status } = await runCli(['hex', 'solve', '--size', '3', '--engine', 'ts']);
  expect(status).toBe(2);
  expect(stderr).toContain('only the wasm engine can solve');
});

test('hex openings draws the map and names the moves to swap', async () => {
  const { stdout } = await runCli(['hex', 'openings', '--size', '4']);
  expect(stdout).toContain('1  . . . X  1');
  expect(stdout).toContain('Worth swapping under the pie rule: d1 c2 b3 a4');
});
