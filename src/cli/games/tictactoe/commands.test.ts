import { expect, it } from 'vitest';
import { runCli } from '../../../testing/cli.js';

it('analyses a position given as text', async () => {
  const { stdout } = await runCli(['tictactoe', 'analyse', 'xx./oo./...', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ bestMove: 'c1', proven: { result: 'win', plies: 1 } });
});

it('plays perfect games against itself', async () => {
  const play = (size) => runCli(['tictactoe', 'play', '--size', size, '--side', 'none']);
  expect((await play('3x3')).stdout).toContain('Draw (full board)');
  expect((await play('3x3x3')).stdout).toContain('X wins (three in a row)');
});
