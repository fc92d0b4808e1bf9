import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatBook } from '../../../../games/checkers/book/format.js';
import { checkers } from '../../../../games/checkers/rules/game.js';
import { runCli, scratchFolder } from '../../../../testing/cli.js';

const run = (words, options) => runCli(['checkers', ...words.split(' ')], options);
const json = async (words, options) => JSON.parse((await run(`${words} --json`, options)).stdout);
const OUTSIDE = 'B:W21,22,23,30,31:B1,2,9,10,11';

test('book gives the moves, best first, and a null score out of book', async () => {
  const [inside, outside] = await Promise.all([
    json('book --moves 11-15'),
    json(`book ${OUTSIDE}`),
  ]);
  expect(inside.moves).toHaveLength(7);
  expect(inside.score).toBe(Math.max(...inside.moves.map(({ score }) => score)));
  expect(inside.moves[0].score).toBe(inside.score);
  expect(outside).toEqual({ score: null, moves: [] });
});

test('a line is deepened in shards, merged, and searched again deeper', async () => {
  const cwd = scratchFolder();
  const book = (words) => run(`book ${words}`, { cwd });
  const deepen = `deepen ${OUTSIDE} --empty --depth 3 --searches 8`;
  await Promise.all(
    [1, 2].map((part) => book(`${deepen} --shard ${part}/2 --output ${part}.book`)),
  );
  expect((await book('merge 1.book 2.book --output my.book')).status).toBe(0);
  const merged = readFileSync(join(cwd, 'my.book'));

  expect(await book(`${deepen} --output my.book`)).toMatchObject({ status: 2 });
  expect(await book('merge 1.book --output my.book')).toMatchObject({ status: 2 });
  expect(merged.equals(readFileSync(join(cwd, 'my.book')))).toBe(true);

  await book(`deepen ${OUTSIDE} --empty --depth 12 --searches 1 --output my.book --resume`);
  expect(readFileSync(join(cwd, 'my.book'))).toHaveLength(merged.length);
  const { moves } = await json(`book ${OUTSIDE} --book my.book`, { cwd });
  expect(moves.map(({ depth }) => depth)).toContain(12);
});

test('a file that is no book is refused by name', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.pdn'), '1. 11-15 23-19 2. 8-11 22-17');
  const results = await Promise.all(
    ['book', 'play', 'hub', 'match'].map((name) => run(`${name} --book game.pdn`, { cwd })),
  );
  for (const { status, stderr } of results) {
    expect(stderr).toContain('game.pdn is no checkers book');
    expect(status).toBe(2);
  }
});

test('Hub thinks from the book, unless it is off, the level is low, or it analyses', async () => {
  const cwd = scratchFolder();
  const go = (line, mode = 'think') => `${line}\nlevel depth=3\ngo ${mode}\n`;
  const script = [
    go('hub'),
    go('', 'analyze'),
    go('set-param name=book value=false'),
    go('set-param name=book value=true'),
    go('set-param name=level value=9'),
  ];
  writeFileSync(join(cwd, 'script'), script.join(''));
  const stdio = [openSync(join(cwd, 'script')), 'pipe', 'pipe'];
  const { stdout } = await run('hub --tables 0', { stdio });
  expect(stdout).toContain('param name=book value=true type=bool');
  const searched = [...stdout.matchAll(/nodes=(\d+).*\ndone/g)].map(([, nodes]) => nodes > 0);
  expect(searched).toEqual([false, true, true, false, true]);
});

test('play and match use a book, and --no-book leaves the moves to the search', async () => {
  const cwd = scratchFolder();
  const board = checkers.start();
  const scores = checkers.legalMoves(board).map((move) => (move === '9-13' ? 50 : 0));
  writeFileSync(join(cwd, 'odd.book'), formatBook(new Map([['', { board, depth: 20, scores }]])));
  const limits = '--depth 2 --tables 0';
  const [{ bestMove }, game, match] = await Promise.all([
    json(`analyse ${limits}`),
    run(`play --side white --book odd.book ${limits}`, { cwd }),
    run(`match --games 2 --moves= --book odd.book --b=--no-book --json ${limits}`, { cwd }),
  ]);
  expect(bestMove).not.toBe('9-13');
  expect(game.stdout).toContain('Black plays 9-13');
  const firstMoves = match.stdout.match(/.+/g).map((line) => JSON.parse(line).moves[0]);
  expect(firstMoves).toEqual(['9-13', bestMove]);
});
