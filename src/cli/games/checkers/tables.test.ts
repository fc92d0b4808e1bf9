import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import known from '../../../games/checkers/tables/fixtures/endgames.json';
import { runCli, scratchFolder, startCli } from '../../../testing/cli.js';

const LONGEST_WIN = 'B:W29,30:B2,15';
const inCache = (folder) => ({ env: { PLYBENCH_CACHE: folder } });
const checkers = (args, options) => runCli(['checkers', ...args], options);

describe('checkers probe', () => {
  it('gives the result, the distance and the best moves', async () => {
    const { stdout, status } = await checkers(['probe', LONGEST_WIN, '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ result: 'win', plies: 109, bestMoves: ['15-19'] });
  });

  it('tells a person of the 40-move rule', async () => {
    const { stdout } = await checkers(['probe', '--fen', LONGEST_WIN, '--moves', '15-19']);
    expect(stdout).toContain('White to move: loss in 108 plies');
    expect(stdout).toContain('40-move rule');
  });

  it.each([
    [['B:WK14,23:B1,4,5'], 'tables build --pieces 5'],
    [[], '24 pieces'],
    [[LONGEST_WIN, '--engine', 'ts'], 'wasm'],
  ])('refuses %j', async (args, cause) => {
    const { stderr, status } = await checkers(['probe', ...args]);
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
  });
});

describe('checkers tables', () => {
  it('builds in two processes at once, and counts the result', async () => {
    const folder = scratchFolder();
    const build = () => checkers(['tables', 'build', '--pieces', '3'], inCache(folder));
    expect((await Promise.all([build(), build()])).map((run) => run.status)).toEqual([0, 0]);
    expect(readdirSync(folder)).toHaveLength(16);

    const stats = await checkers(['tables', 'stats', '--pieces', '3', '--json'], inCache(folder));
    expect(stats.stderr).toBe('');
    expect(JSON.parse(stats.stdout).totals).toEqual({ 2: known.totals[2], 3: known.totals[3] });
  });

  it('verifies them, and counts the positions as published', async () => {
    const { stdout, status } = await checkers(['tables', 'verify', '--pieces', '3', '--json']);
    const counts = [{ positions: 6972 }, { checked: 196_032, positions: 261_224 }];
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { valid: true, faults: [], counts }]);
  });

  it.each([
    [['verify', '--pieces', '6'], 'tables build --pieces 6'],
    [['build', '--pieces', '4', '--shard', '1/2'], '--shard needs more than 5'],
    [['build', '--pieces', '6', '--shard', '3/2'], 'I/N'],
    [['build', '--pieces', '7'], '6'],
  ])('refuses %j', async (args, cause) => {
    const run = await checkers(['tables', ...args]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  it('stops at Ctrl-C, and leaves only whole files', async () => {
    const folder = scratchFolder();
    const { child, done } = startCli(['checkers', 'tables', 'build'], inCache(folder));
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await done).toMatchObject({
      status: 130,
      stderr: expect.stringContaining('carries on'),
    });
    expect(readdirSync(folder).filter((name) => !name.endsWith('.table'))).toEqual([]);
  });

  it('fails where it cannot save, while a probe still answers', async () => {
    const file = join(scratchFolder(), 'a-file');
    writeFileSync(file, '');
    const build = await checkers(['tables', 'build', '--pieces', '3'], inCache(file));
    expect(build).toMatchObject({ status: 3, stderr: expect.stringContaining('cannot save') });
    const probe = await checkers(['probe', 'B:W30:B25'], inCache(file));
    expect(probe).toMatchObject({ status: 0, stdout: expect.stringContaining('in memory only') });
  });
});
