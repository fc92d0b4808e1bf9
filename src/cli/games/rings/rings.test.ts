import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { runCli, startCli } from '../../../testing/cli.js';

const fixture = (name) =>
  fileURLToPath(new URL(`../../../games/rings/protocol/fixtures/${name}`, import.meta.url));
const answers = readFileSync(fixture('sample.out'), 'utf8');
const rings = (words, input) => runCli(['rings', ...words.split(' ').filter(Boolean)], { input });

describe.each(['wasm', 'ts'])('rings --engine %s', (engine) => {
  it('answers the sample', async () => {
    const result = await runCli(['rings', fixture('sample.in'), '--engine', engine]);
    expect(result).toEqual({ stdout: answers, stderr: '', status: 0 });
  });

  it('prints the whole move table with its known hash', async () => {
    const { stdout } = await rings(`--engine ${engine}`, '-1 0 0 100 100 100');
    expect(stdout.length).toBe(16_979_972);
    expect(createHash('sha256').update(stdout).digest('hex')).toBe(
      'bce1f6b4246cab0f003092f65862ad16eeba0a9d69dd1743628a602f39549809',
    );
  });
});

describe('rings', () => {
  it('reads UTF-16', async () => {
    const text = `\uFEFF${readFileSync(fixture('sample.in'), 'utf8')}`;
    expect((await rings('-', Buffer.from(text, 'utf16le'))).stdout).toBe(answers);
  });

  it('keeps its answers and fails at a stray word', async () => {
    expect(await rings('', '1 1 1\nend\n')).toEqual({
      stdout: '1 1 1 Bilbo wins\n',
      stderr: 'plybench: standard input: line 2: "end" is not an integer\n',
      status: 2,
    });
  });

  it('ends at 0 0 0 though its input stays open', async () => {
    const { child, done } = startCli(['rings']);
    child.stdin.write('0 3 0\n0 0 0\n');
    expect(await done).toMatchObject({ stdout: '0 3 0 Frodo wins\n', status: 0 });
  });
});

describe('rings analyse', () => {
  const json = async (words) => JSON.parse((await rings(`analyse ${words} --json`)).stdout);

  it('prints the promised fields', async () => {
    expect(await json('1 1 1')).toEqual({
      outcome: 'win',
      bestMove: '4',
      winningMoves: ['4'],
      grundy: 1,
      remoteness: 1,
    });
    expect(await json('0 0 0 --misere')).toMatchObject({ outcome: 'win', bestMove: null });
    expect(await json(`0 3 ${'4'.repeat(300)}`)).toMatchObject({ outcome: 'loss', grundy: null });
  });

  it('shows every move to a person', async () => {
    const { stdout } = await rings('analyse 0 0 5 --takes //2,3 --no-all-piles');
    expect(stdout).toContain('Bilbo moves and Frodo wins');
    expect(stdout).toMatch(/33 +3 from pile 3 +loss in 2 plies +33 32/);
  });

  it('names a bad pile', async () => {
    const { stderr, status } = await rings('analyse 1 -2 3');
    expect([stderr, status]).toEqual([expect.stringContaining('not "-2"'), 2]);
  });
});

describe('rings table', () => {
  it('prints CSV', async () => {
    expect((await rings('table 0 1 1')).stdout.split('\n')).toEqual([
      'a,b,c,outcome,move,winning_moves,remoteness,grundy',
      '0,0,0,loss,L,,0,0',
      '0,0,1,win,31,31 4,1,1',
      '0,1,0,win,21,21 4,1,1',
      '0,1,1,win,4,4,1,2',
      '',
    ]);
  });

  it('refuses a table past the limit', async () => {
    const { stdout, stderr, status } = await rings('table 1000');
    expect([stdout, stderr, status]).toEqual(['', expect.stringContaining('limit is 256 MB'), 2]);
  });
});

it('plays Rings in the terminal, under the rules that it is given', async () => {
  const { stdout } = await rings('play --size 0x0x4 --misere', '32\n31\n');
  expect(stdout).toContain('Frodo wins (no move)');
});
