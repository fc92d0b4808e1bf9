import { expect, it } from 'vitest';
import { runCli } from '../testing/cli.js';

it('runs the five workloads, with equal checksums from every engine', async () => {
  const { status, stdout } = await runCli(['bench', '--rounds', '3', '--json']);
  const { workloads, overheads } = JSON.parse(stdout);
  expect(workloads.map(({ name }) => name)).toEqual([
    'rings-fill',
    'hex-playouts',
    'hex-search',
    'checkers-perft',
    'checkers-search',
  ]);
  for (const { version, engines } of workloads) {
    expect(version).toBeGreaterThan(0);
    expect(engines.wasm).toMatchObject({
      medianMs: expect.any(Number),
      checksum: engines.ts.checksum,
    });
  }
  expect(overheads.startUp).toHaveLength(6);
  expect(status).toBe(0);
});

it("measures a person's own position, for people", async () => {
  const { stdout } = await runCli([
    'bench',
    '--rounds',
    '3',
    '--only',
    'checkers-perft',
    '--position',
    'B:W21,22,23:B1,2,3',
  ]);
  expect(stdout).toContain('from B:W21,22,23:B1,2,3');
  expect(stdout).toMatch(/WASM runs at [\d.]+×/);
});
