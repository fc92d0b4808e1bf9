import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkersFormats } from '../../games/checkers/records/formats.js';
import { readText } from '../../records/reader.js';
import { mainLine } from '../../records/tree.js';
import { runCli, scratchFolder } from '../../testing/cli.js';
import { mockCommand, ourCommand } from './testing/commands.js';

const mocks = (a, b) => ['--a-command', mockCommand(a), '--b-command', mockCommand(b)];

async function match(game, ...args) {
  const { stdout, stderr, status } = await runCli([game, 'match', '--json', ...args]);
  expect(status, stderr).toBe(0);
  return { games: stdout.trim().split('\n').map(JSON.parse), summary: stderr };
}

test('our engine plays itself over Hub from both sides, and the games are saved', async () => {
  const saved = join(scratchFolder(), 'games.pdn');
  const { games, summary } = await match(
    'checkers',
    ...['--fen', 'B:W6,14,26:B2', '--depth', '3', '--tables', '0', '--save', saved],
    ...['--b', '--depth 1', '--b-command', ourCommand('checkers hub --tables 0')],
    ...['--b-name', 'The "other"', '--b-setup', 'set-param name=threads value=1'],
  );
  expect(games).toMatchObject([
    { index: 1, score: 1, winner: 'a', a: { colour: 'black', moves: 2 }, b: { moves: 1 } },
    { index: 2, score: 0, winner: 'b', a: { colour: 'white', moves: 1 }, reason: 'no move' },
  ]);
  expect(summary).toMatch(
    /50\.0% of 2 games \(\+1 -1 =0\)\nElo .*\+0 \(95% interval -\d+ to \+\d+/,
  );

  const records = readText(checkersFormats, readFileSync(saved, 'utf8')).map(
    ({ record }) => record,
  );
  expect(records.map(checkersFormats.summarise)).toMatchObject([
    { first: 'plybench', second: 'The "other"', result: '1-0' },
    { first: 'The "other"', second: 'plybench', result: '1-0' },
  ]);
  expect(
    mainLine(records[1].root)
      .slice(1)
      .map(({ move }) => move),
  ).toEqual(games[1].moves);
});

test('the usual checkers match is every ballot from both sides', async () => {
  const { games } = await match('checkers', ...mocks('hub', 'hub answer resign'));
  expect(games).toHaveLength(312);
  expect(new Set(games.map(({ opening, a }) => `${opening} ${a.colour}`)).size).toBe(312);
});

test.each(['4', '4x3'])('both kinds of player follow a swap on %s', async (size) => {
  const outside = ['--b-command', ourCommand('hex htp --nodes 50')];
  const options = ['--size', size, '--swap', '--moves', 'c2', '--nodes', '50'];
  const { games } = await match('hex', ...options, ...outside);
  expect(games.map(({ moves, reason }) => [moves[1].slice(0, 4), reason])).toEqual(
    Array(2).fill(['swap', 'connection']),
  );
});

test.each([
  ['hex', 'htp crash', 'crash', 'it ended with status 7: out of cheese'],
  ['hex', 'htp answer z99', 'illegal move', 'played "z99"'],
  ['checkers', 'hub answer 1-32', 'illegal move', 'played "1-32"'],
])('in %s, "%s" loses each game, and the match goes on', async (game, mock, reason, fault) => {
  const { games } = await match(game, '--games', '2', ...mocks(mock.split(' ')[0], mock));
  expect(games).toMatchObject(Array(2).fill({ winner: 'a', reason, fault }));
});

test('an engine that hangs loses, and is started again', async () => {
  const { games } = await match(
    'hex',
    '--games',
    '2',
    '--timeout',
    '1500',
    ...mocks('htp', 'htp hang'),
  );
  expect(games).toMatchObject(Array(2).fill({ winner: 'a', reason: 'hang', b: { moves: 2 } }));
});

test('the sequential test stops a one-sided match early', async () => {
  const args = ['--sprt', '0,100', '--totals', ...mocks('htp', 'htp answer resign')];
  const { stdout } = await runCli(['hex', 'match', ...args]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 12, wins: 12, sprt: { accepted: 'H1' } });
});

test('the sequential test gives up on engines that only replay their games', async () => {
  const args = ['--sprt', '0,10', '--size', '4', '--moves', 'b2', ...mocks('htp', 'htp')];
  const { summary } = await match('hex', ...args);
  expect(summary).toMatch(/of 2 games.*not counted again: 18 games.*more openings.*undecided/s);
});

test('openings come from a file, a line each', async () => {
  const file = join(scratchFolder(), 'openings.txt');
  writeFileSync(file, '# Two of them\r\nA2 c3\r\n\r\nb4\r\n');
  const { games } = await match('hex', '--size', '5', '--openings', file, ...mocks('htp', 'htp'));
  expect(games.map(({ opening }) => opening.join(' '))).toEqual(['a2 c3', 'a2 c3', 'b4', 'b4']);
});

test.each([
  [['--a-command', 'C:\\no\\engine'], /cannot start "C:\\no\\engine"/],
  [[...mocks('htp', 'htp'), '--b-setup', 'max_time 1'], /refused "max_time 1"/],
  [['--b', '--nodes "5'], /--b: the quote " is not closed/],
  [['--a', 'mohex'], /give a program with --a-command/],
  [['--a', '--nodes many'], /--a: .*whole number/],
  [['--a', '--nodes 5', '--a-command', 'engine'], /can be told only --time/],
  [['--openings', 'a1 a1'], /occupied/],
  [['--sprt', '10,0'], /the lower first/],
  [['--sprt', '0,10', '--shard', '1/2'], /--sprt cannot be used with --shard/],
])('%j is refused', async (args, message) => {
  const { stdout, stderr, status } = await runCli(['hex', 'match', ...args]);
  expect(stderr).toMatch(message);
  expect([stdout, status]).toEqual(['', 2]);
});
