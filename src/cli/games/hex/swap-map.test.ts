import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';

test('hex swap-map --json gives the promised fields', async () => {
  const { stdout } = await runCli(['hex', 'swap-map', '--size', '9', '--nodes', '90', '--json']);
  const { winRates, fairest } = JSON.parse(stdout);
  expect(Object.keys(winRates)).toHaveLength(81);
  expect(winRates.e5).toBeGreaterThan(winRates[fairest[0]]);
  expect(winRates.a1).toBeLessThan(winRates[fairest[0]]);
});

test('hex swap-map marks the cells that it proves', async () => {
  expect((await runCli(['hex', 'swap-map', '--size', '4'])).stdout).toContain(' 1   L   L   L   W');
});

test('hex analyse --only says that it left moves out', async () => {
  const { stdout } = await runCli(['hex', 'analyse', '--only', 'a1, F6:f6', '--nodes', '20']);
  expect(stdout).toContain('Best of the chosen moves: f6');
});
