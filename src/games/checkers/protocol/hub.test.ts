import { afterAll, describe, expect, test } from 'vitest';
import { checkers } from '../rules/game.js';
import { pickOne, seededRandom } from '../../../base/random.js';
import { runCli } from '../../../testing/cli.js';
import { startDialogue } from '../../../testing/dialogue.js';
import { createEngine } from '../../../worker/client.js';
import { serveHub } from './hub.js';
import { formatHubScore } from './info.js';
import { parseLevel } from './level.js';
import * as hub from './notation.js';

const START = `B${'b'.repeat(12)}${'e'.repeat(8)}${'w'.repeat(12)}`;
const DONE = /^done.*\n/m;
const posOf = (fen) => hub.formatHubPosition(checkers.start({ fen }));
const engine = createEngine('checkers');
afterAll(() => engine.close());
const startHub = () => startDialogue(serveHub, { engine, search: { tables: 0 } });

describe('notation', () => {
  test('a line has flags, and values with or without quotes', () => {
    const { command, values } = hub.parseHubLine('  go think moves="9-13 22-18"  empty="" n=1');
    expect(command).toBe('go');
    expect(Object.fromEntries(values)).toEqual({
      think: '',
      moves: '9-13 22-18',
      empty: '',
      n: '1',
    });
    expect(hub.formatHubLine('error', { message: 'no "x"\nhere' })).toBe(
      `error message="no 'x' here"`,
    );
  });

  test('a capture lists the pieces taken, in any order, which tells two paths apart', () => {
    const position = checkers.start({ fen: 'B:W6,7,14,15:B2' });
    expect(hub.formatHubMove('2x9x18')).toBe('2x18x6x14');
    expect(hub.parseHubMove(position, '2x18x15x7')).toBe('2x11x18');
    expect(() => hub.parseHubMove(position, '2x18')).toThrow('ambiguous');
    expect(() => hub.parseHubMove(position, '2x18x6x15')).toThrow('illegal');
  });

  test('positions and moves of random games read back', () => {
    const random = seededRandom(1);
    for (let game = 0; game < 20; game++) {
      for (let position = checkers.start(); !checkers.outcome(position);) {
        const read = hub.parseHubPosition(hub.formatHubPosition(position));
        expect(read).toEqual({ ...position, history: [] });
        const move = pickOne(checkers.legalMoves(position), random);
        const after = checkers.play(position, move);
        expect(
          checkers.play(position, hub.parseHubMove(position, hub.formatHubMove(move))),
        ).toEqual(after);
        position = after;
      }
    }
  });
});

test('introduces itself, and thinks at every kind of level', async () => {
  const { say, hear, end } = startHub();
  say('hub');
  const introduction = await hear(/wait\n/);
  expect(introduction).toMatch(/^id name=plybench version=\S+\n/);
  expect(introduction).toContain('param name=threads value=1 type=int min=1 max=32\n');
  expect(introduction).toContain('param name=tables value=false type=bool\n');
  say('set-param name=threads value=2', 'set-param name=tables value=false', 'init');
  expect(await hear(/\n/)).toBe('ready\n');

  for (const level of [
    'move-time=0.02',
    'depth=4',
    'nodes=500',
    'time=0.5 inc=0.01',
    'moves=20 time=0.5',
  ]) {
    say('new-game', `pos pos=${START} moves="11-15 22-18"`, `level ${level}`, 'go think');
    expect(await hear(DONE), level).toMatch(
      /info depth=\d+ score=-?\d+\.\d\d nodes=\d+ .*pv="15x22x18[^"]*"\ndone move=15x22x18\b/,
    );
  }
  say('quit');
  expect(await end()).toBe('');
});

test.each([
  [19_999, '99.99'],
  [-19_967, '-99.67'],
  [20_000, '99.99'],
  [-15_000, '-89.99'],
  [-42, '-0.42'],
  [0, '0.00'],
])('the score %d is %s men', (score, text) => expect(formatHubScore(score)).toBe(text));

test('a win in one ply scores 99.99', async () => {
  const { say, hear } = startHub();
  say(`pos pos=${posOf('B:W18:BK14')}`, 'level depth=5', 'go think');
  expect(await hear(DONE)).toContain(' score=99.99 ');
});

test.each([
  ['time=-0.2 inc=0.1', { clock: { remainingMs: 0 } }],
  ['move-time=-1', { timeMs: 0 }],
  ['time=0 inc=2', { clock: { remainingMs: 2000, incrementMs: 2000 } }],
  ['time=1e9', { clock: { remainingMs: 2 ** 31 - 1, incrementMs: 0 } }],
])('level %s is a limit', (text, level) => {
  expect(parseLevel(hub.parseHubLine(`level ${text}`).values)).toEqual(level);
});

test('analyses until stopped, and answers a ping meanwhile', async () => {
  const { say, hear, unheard } = startHub();
  say(`pos pos=${START}`, 'level infinite', 'go analyze');
  await hear(/^info/m);
  say('ping');
  expect((await hear(/^pong\n/m)) + unheard()).not.toContain('done');
  say('stop');
  expect(await hear(DONE)).toMatch(/^done move=\d+-\d+/m);
});

test('holds a pondered move back until the hit or the stop', async () => {
  const { say, hear } = startHub();
  for (const ending of ['ponder-hit', 'stop']) {
    say(`pos pos=${START}`, 'level depth=2 move-time=0.001', 'go ponder');
    await hear(/^info/m);
    say('ping');
    expect(await hear(/^pong\n/m)).not.toContain('done');
    say(ending);
    expect(await hear(DONE)).toMatch(/^done move=\d+-\d+/m);
  }
});

test('ignores the unknown, reports the wrong, and keeps its position', async () => {
  const { say, hear } = startHub();
  say(
    `pos pos=${posOf('B:W6,14:B2')} colour=blue`,
    'level depth=2',
    'dance',
    'level patience=3',
    '',
    'stop',
    'ponder-hit',
  );
  say('set-param name=book value=false', 'ping');
  expect(await hear(/\n/)).toBe('pong\n');
  const wrong = ['pos pos=Bbb', `pos pos=${START} moves="11-18"`, `pos pos=B${'w'.repeat(32)}`];
  wrong.push('level depth=x', 'level', 'set-param name=threads value=0', 'x'.repeat(200_000));
  for (const line of wrong) {
    say(line);
    expect(await hear(/\n/)).toMatch(/^error message="[^"]+"\n$/);
  }
  say('go think');
  expect(await hear(DONE)).toMatch(/^done move=2x18x6x14$/m);
  say(`pos pos=${posOf('B:W5:B')}`, 'go think');
  expect(await hear(DONE)).toBe('error message="there is no legal move"\ndone\n');
});

test('moves in a position that the draw rules have ended, and repeats itself at a fixed depth', async () => {
  const drawn = `pos pos=${posOf('B:WK32:BK1')} moves="${'1-5 32-28 5-1 28-32 '.repeat(2)}"`;
  const { say, end } = startHub();
  say('level depth=7', 'go think', 'go think', drawn, 'go think');
  const stdout = await end();
  const ends = [...stdout.matchAll(/(nodes=\d+) .*\ndone move=(\S+)/g)].map((end) => end.slice(1));
  expect(ends).toEqual([ends[1], ends[0], [expect.anything(), expect.stringMatching(/^1-[56]$/)]]);
});

test('closed input ends an endless search', async () => {
  const { stdout, status } = await runCli(['checkers', 'hub'], {
    input: 'level infinite\ngo think',
  });
  expect(stdout).toMatch(/^done move=/m);
  expect(status).toBe(0);
});
