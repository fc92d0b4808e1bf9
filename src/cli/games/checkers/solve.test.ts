import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';

const solve = (...args) => runCli(['checkers', 'solve', ...args]);

test('solve proves a draw without tables, and names its rules', async () => {
  const { stdout, status } = await solve('B:WK18:BK1', '--tables', '0', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    result: 'draw',
    atLeast: 'draw',
    atMost: 'draw',
    bestMove: expect.stringMatching(/^1-[56]$/),
    position: 'B:WK18:BK1',
    rules: expect.stringContaining('40-move rule is not applied'),
  });
  expect(status).toBe(0);
});

test('solve tells people of a win, and of a limit that ran out', async () => {
  const won = await solve('--fen', 'B:WK2:BK5', '--tables', '0');
  expect(won.stdout).toMatch(/Black to move\. Black wins with 5-\d\.\nMain line: 5-/);
  expect((await solve('--nodes', '1000')).stdout).toMatch(/Unknown: the search ended/);
});

test('solve refuses the TypeScript engine', async () => {
  const { stderr, status } = await solve('--engine', 'ts');
  expect(stderr).toMatch(/only the wasm engine can solve/);
  expect(status).toBe(2);
});
