import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { checkersFormats } from '../../games/checkers/records/formats.js';
import { readText } from '../../records/reader.js';
import { mainLine } from '../../records/tree.js';
import { CLI, runCli, scratchFolder, startCli } from '../../testing/cli.js';
import { hexCli } from '../games/hex/cli-game.js';
import { VERSION } from '../version.js';
import { mockCommand } from '../match/testing/commands.js';

const fixture = (name) => fileURLToPath(new URL(`../../runs/fixtures/${name}`, import.meta.url));
const SEARCH = ['--depth', '4', '--tables', '0', '--memory', '1'];
const REVIEW = ['checkers', 'review', fixture('games.pdn'), ...SEARCH];
const MATCH = [
  ...['hex', 'match', '--size', '4', '--games', '12', '--b-command', mockCommand('htp')],
  ...['--engine', 'ts', '--nodes', '1', '--memory', '1'],
];

let cwd;
beforeEach(() => void (cwd = scratchFolder()));
const run = (args, input) => runCli(args, { cwd, input });
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const write = (name, text) => writeFileSync(join(cwd, name), text);
const parse = (text) => text.trim().split('\n').map(JSON.parse);

/** What must be the same however a job was run: all but the times and the order. */
function essence(text) {
  return parse(text.replace(/"(ms|longestMs)":[\d.]+/g, '"$1":0')).sort(
    (a, b) => a.index - b.index,
  );
}

describe('review', () => {
  test('gives a line a game, goes on past a bad one, and annotates', async () => {
    const { stdout, stderr, status } = await run([...REVIEW, '--json', '--save', 'out.pdn']);
    const [first, empty, bad] = parse(stdout);
    expect(first.moves).toHaveLength(12);
    expect(first.moves[10]).toMatchObject({
      ply: 11,
      colour: 'black',
      move: '13-17',
      verdict: 'blunder',
    });
    expect(first.players.black).toMatchObject({ name: 'Giver', moves: 6 });
    expect(empty).toMatchObject({ index: 2, ok: true, moves: [] });
    expect(bad).toMatchObject({
      index: 3,
      ok: false,
      error: expect.stringContaining('illegal move'),
      line: 9,
    });
    expect(stderr).toContain('games.pdn:9: record 3: illegal move');
    expect(stderr).toMatch(/Reviewed 3 games, 14 moves.*1 could not be read/);
    expect(first).toMatchObject({ opening: expect.stringMatching(/^Ballot/), winner: null });
    expect(first.moves.filter(({ ballot }) => ballot)).toHaveLength(3);
    expect(stderr).toMatch(/Giver +1 +0 +0 +0 +\d+%[^]*Openings of Giver.*\nBallot \d+.* first +1/);
    expect(status).toBe(1);

    const saved = readText(checkersFormats, read('out.pdn'));
    expect(saved.map(({ ok }) => ok)).toEqual([true, true, true]);
    const [played, better] = mainLine(saved[0].record.root)[10].children;
    expect([played.judgement, better.move]).toEqual(['??', first.moves[10].bestMove]);
  });

  test('tells people the move that threw a game of Hex away', async () => {
    const { stdout, status } = await run(
      ['hex', 'review', '-', '--nodes', '200'],
      '(;GM[11]SZ[3];B[a1];W[b2])',
    );
    expect(stdout).toMatch(/ply 1 +black +a1 +Blunder: 0%, where \w+ keeps 100%/);
    expect(stdout).toContain('white: 0 inaccuracies, 0 mistakes, 0 blunders');
    expect(status).toBe(0);
  });
});

describe('batch', () => {
  test('solves a position a line', async () => {
    const input = 'b2\nhttps://hexworld.org/board/#2c1,\nz9\n';
    const { stdout, status } = await run(
      ['hex', 'batch', 'solve', '-', '--size', '3', '--all', '--json'],
      input,
    );
    expect(parse(stdout)).toMatchObject([
      { toMove: 'white', winner: 'black', winningMoves: [] },
      { toMove: 'black', winner: 'black', winningMoves: ['b1', 'a2'] },
      { index: 3, ok: false },
    ]);
    expect(status).toBe(1);
  });

  test('analyses records as `analyse` does', async () => {
    const options = [fixture('games.pdn'), '--ply', '5', '--json', ...SEARCH];
    const [{ stdout }, alone] = await Promise.all([
      run(['checkers', 'batch', 'analyse', ...options]),
      run(['checkers', 'analyse', ...options]),
    ]);
    const [first, second] = essence(stdout);
    expect(first).toMatchObject(essence(alone.stdout)[0]);
    expect(second.error).toContain('there is no ply 5');
  });
});

describe('a long job', () => {
  let whole;
  beforeAll(async () => void (whole = essence((await runCli([...MATCH, '--json'])).stdout)));
  const recordsOf = (games) => games.map(({ record }) => `${record}\n`).join('');

  test.each(['SIGKILL', 'SIGINT'])(
    'resumes after %s, losing and repeating nothing',
    async (signal) => {
      const args = [...MATCH, '--json', '--output', 'm.jsonl', '--save', 'm.sgf', '--resume'];
      const { child, done } = startCli([...args, '--jobs', '2'], { cwd, env: { MOCK_GAMES: '2' } });
      child.stdout.once('data', () => child.kill(signal));
      const stopped = await done;
      expect(stopped.status).toBe(signal === 'SIGINT' ? 130 : null);
      if (signal === 'SIGINT') expect(stopped.stderr).toContain('Unfinished: ');
      const before = read('m.jsonl');
      expect(parse(before).length).toBeLessThan(12);

      const { stdout, stderr, status } = await run(args);
      expect(read('m.jsonl')).toBe(before + stdout);
      expect(essence(read('m.jsonl'))).toEqual(whole);
      expect(read('m.sgf')).toBe(recordsOf(whole));
      expect([stderr, status]).toEqual([expect.stringContaining('of 12 games'), 0]);
    },
  );

  const line = (index) => `${JSON.stringify(whole[index])}\n`;

  test.each(['--output', '--save'])('%s leaves a file as it is', async (flag) => {
    write('kept', 'mine');
    const { stderr, status } = await run([...MATCH, flag, 'kept']);
    expect([stderr, status]).toEqual([expect.stringMatching(/already exists: add --resume/), 2]);
    expect(read('kept')).toBe('mine');
  });

  test('stamps its results with the version and the weights', () => {
    const weights = createHash('sha256').update(readFileSync(hexCli.weights)).digest('hex');
    expect(whole[0].job.engine).toEqual({ version: VERSION, weights: weights.slice(0, 16) });
  });

  test('says in its totals that a shard is not the whole', async () => {
    const { stdout } = await run([...MATCH, '--shard', '1/6', '--totals']);
    expect(JSON.parse(stdout)).toMatchObject({ games: 2, complete: false, missing: 10 });
  });

  test.skipIf(!existsSync('/dev/full'))('says when the disk is full', async () => {
    const { stderr, status } = await run([...REVIEW, '--output', '/dev/full']);
    expect([stderr, status]).toEqual([expect.stringContaining('the disk is full'), 3]);
  });

  const hasParallel = /GNU parallel/.test(spawnSync('parallel', ['--version']).stdout);
  test.skipIf(!hasParallel)('merges the shards that GNU parallel ran', async () => {
    const job = [
      process.execPath,
      CLI,
      ...MATCH,
      '--shard',
      '{}/2',
      '--output',
      'part-{}.jsonl',
      '--resume',
    ];
    execFileSync('parallel', ['--quote', ...job, ':::', '1', '2'], {
      cwd,
      env: { ...process.env, PARALLEL_HOME: cwd },
      stdio: 'pipe',
    });
    expect(parse(read('part-2.jsonl')).map(({ index }) => index)).toEqual([3, 4, 7, 8, 11, 12]);
    const parts = ['part-2.jsonl', 'part-1.jsonl'];
    const { status } = await run(['merge', ...parts, '--output', 'all.jsonl', '--save', 'all.sgf']);
    expect(essence(read('all.jsonl'))).toEqual(whole);
    expect([read('all.sgf'), status]).toEqual([recordsOf(whole), 0]);
  });

  test('merging names what is missing, and counts nothing twice', async () => {
    write('part', line(3) + line(0) + line(3));
    const { stdout, stderr, status } = await run(['merge', 'part', '--json']);
    expect(stdout).toBe(line(0) + line(3));
    expect([stderr, status]).toEqual([
      expect.stringContaining('10 of 12 results are missing: 2, 3, 5'),
      1,
    ]);
  });
});

// Each kind of job makes its own digest of its settings, which must stay that of format 1.
test.each([
  ['solve-v1', 'hex batch solve - --size 3', 'a1\nb2\n'],
  ['checkers-review-v1', 'checkers review - --depth 2 --tables 0', '11-15\n'],
  ['checkers-analyse-v1', 'checkers batch analyse - --depth 2 --tables 0', '11-15\n9-13\n'],
  ['checkers-match-v1', 'checkers match --depth 1 --tables 0 --games 2', ''],
])('%s is resumed, with a warning', async (name, command, input) => {
  const [first] = readFileSync(fixture(`${name}.jsonl`), 'utf8').split('\n');
  write('old', `${first}\n`);
  const args = [...command.split(' '), '--output', 'old', '--resume', '--totals'];
  const { stdout, stderr } = await run(args, input);
  expect(stderr).toContain('warning: 1 result is of format 1');
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, job: { format: 2 } });
  expect(parse(read('old'))).toHaveLength(JSON.parse(first).job.total);
});
