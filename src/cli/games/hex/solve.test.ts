import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder, startCli } from '../../../testing/cli.js';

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

test('a search that is killed goes on from its checkpoint, and its proof holds', async () => {
  const folder = scratchFolder();
  const [checkpoint, proof] = ['b1.checkpoint', 'b1.proof'].map((name) => join(folder, name));
  const command = ['hex', 'solve', '--size', '7', '--checkpoint', checkpoint, '--json'];
  const opening = ['--moves', 'b1'];
  const { child, done } = startCli([...command, ...opening, '--checkpoint-every', '0.01']);
  await expect.poll(() => existsSync(checkpoint), { interval: 5, timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  await done;

  const saved = readFileSync(checkpoint);
  const other = await runCli([...command, '--moves', 'c1']);
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining('another position') });
  expect(readFileSync(checkpoint).equals(saved)).toBe(true);

  const resumed = await runCli([...command, ...opening, '--threads', '2', '--proof', proof]);
  expect(resumed.stderr).toContain('Resuming');
  expect(Object.keys(JSON.parse(resumed.stdout))).toEqual(['winner', 'bestMove', 'nodes', 'ms']);
  const checked = await runCli(['hex', 'verify', proof, '--json']);
  expect([checked.status, JSON.parse(checked.stdout)]).toMatchObject([
    0,
    { valid: true, winner: 'white', position: expect.stringContaining('b1') },
  ]);
  writeFileSync(proof, readFileSync(proof, 'utf8').replace('to-move white', 'to-move black'));
  const forged = await runCli(['hex', 'verify', proof, '--json']);
  expect([forged.status, JSON.parse(forged.stdout)]).toMatchObject([
    1,
    { valid: false, winner: null },
  ]);
});

test('the shards of a map merge into the whole', async () => {
  const folder = scratchFolder();
  const parts = [1, 2].map((number) => join(folder, `part-${number}.jsonl`));
  for (const [index, part] of parts.entries()) {
    await runCli(['hex', 'openings', '--size', '4', '--shard', `${index + 1}/2`, '--output', part]);
  }
  expect(JSON.parse((await runCli(['merge', ...parts, '--totals'])).stdout)).toMatchObject({
    winningMoves: ['d1', 'c2', 'b3', 'a4'],
    complete: true,
  });
});

test('hex connect draws the carrier and names the replies', async () => {
  const question = ['--size', '5', '--moves', 'c2', '--from', 'c2', '--to', 'top'];
  const { stdout } = await runCli(['hex', 'connect', ...question, '--within', 'a1:e1']);
  expect(stdout).toContain('1  . . + + .  1');
  expect(stdout).toContain('d1 answers c1');
});
