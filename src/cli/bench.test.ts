import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli, scratchFolder } from '../testing/cli.js';

it('runs the seven workloads, with equal checksums from every engine', async () => {
  const { status, stdout } = await runCli(['bench', '--rounds', '3', '--json']);
  const { workloads, overheads } = JSON.parse(stdout);
  expect(workloads.map(({ name }) => name)).toEqual([
    'rings-fill',
    'hex-playouts',
    'hex-search',
    'hex-network',
    'checkers-perft',
    'checkers-search',
    'checkers-probes',
  ]);
  for (const { version, engines } of workloads) {
    expect(version).toBeGreaterThan(0);
    expect(engines.wasm).toMatchObject({
      medianMs: expect.any(Number),
      checksum: engines.ts.checksum,
    });
  }
  expect(workloads.filter(({ simdGain }) => simdGain)).toHaveLength(6);
  expect(overheads.startUp).toHaveLength(6);
  expect(status).toBe(0);
});

it("goes on with a stopped run on a person's own position, and tells the real count", async () => {
  const settings = ['--rounds', '3', '--position', 'B:W14:B9'];
  const whole = JSON.parse((await runCli(['bench', '--json', ...settings])).stdout);
  const [perft, search] = whole.workloads;
  expect(search.work).toBe(1);

  const partial = { remaining: [search.name], settings: { rounds: 3, position: 'B:W14:B9' } };
  const file = join(scratchFolder(), 'partial.json');
  const text = JSON.stringify({ ...whole, workloads: [perft], partial });
  writeFileSync(file, `\uFEFF${text}`, 'utf16le');
  const { stdout } = await runCli(['bench', '--resume', file, '--compare', file]);
  expect(stdout).toContain(`search of 1 node, tables off, from B:W14:B9`);
  expect(stdout).toMatch(/WASM runs at [\d.]+×[^]*WASM \+0%[^]*that run, which is partial/);
  expect(stdout).not.toContain('Partial:');

  const shown = await runCli(['bench', '--show', file, '--compare', file]);
  expect(shown.stdout).toMatch(/WASM \+0%[^]*Partial: this run ended before checkers-search/);
  expect([shown.status, shown.stderr]).toEqual([0, '']);
});
