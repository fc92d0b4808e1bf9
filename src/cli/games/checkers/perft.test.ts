import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';

test.each(['wasm', 'ts'])('perft prints the count as JSON on the %s engine', async (engine) => {
  const args = ['checkers', 'perft', '8', '--fen', 'B:W26,27:B22', '--engine', engine, '--json'];
  const { stdout, status } = await runCli(args);
  expect(JSON.parse(stdout)).toEqual({ nodes: 336, ms: expect.any(Number), complete: true });
  expect(status).toBe(0);
});

test('perft names a bad depth', async () => {
  const { stderr, status } = await runCli(['checkers', 'perft', '99']);
  expect(stderr).toMatch(/from 0 to 23/);
  expect(status).toBe(2);
});
