import { expect, test, vi } from 'vitest';
import { checkers } from '../../games/checkers/rules/game.js';
import { hex } from '../../games/hex/rules/game.js';
import { InputError } from '../../base/errors.js';
import { playGame } from './referee.js';

function player(...moves) {
  return { prepare: async () => {}, move: async () => moves.shift(), close: vi.fn() };
}

function play(a, b, { game = hex, start = hex.start({ size: '2' }), moves = [] } = {}) {
  return playGame(
    game,
    { a, b },
    {
      opening: { start, moves },
      sideOfA: 'first',
      seed: 0,
      moveTimeoutMs: { a: 20, b: 20 },
      startTimeoutMs: 20,
    },
  );
}

test('a game runs from its opening to its end, and only chosen moves are timed', async () => {
  expect(await play(player('a2'), player('b1'), { moves: ['a1'] })).toMatchObject({
    moves: ['a1', 'b1', 'a2'],
    outcome: { winner: 'first', reason: 'connection' },
    time: { a: { moves: 1 }, b: { moves: 1 } },
  });
});

test('after a swap of sides the players have each other’s colour', async () => {
  const start = hex.start({ size: '3x2', swap: true });
  expect(await play(player('a1', 'c1'), player('swap-sides', 'a2'), { start })).toMatchObject({
    sideOfA: 'second',
    outcome: { winner: 'first' },
  });
});

test('the draw rules end a game', async () => {
  const players = [player('1-5', '5-1', '1-5', '5-1'), player('32-28', '28-32', '32-28', '28-32')];
  const start = checkers.start({ fen: 'B:WK32:BK1' });
  const { outcome } = await play(...players, { game: checkers, start });
  expect(outcome).toEqual({ winner: null, reason: 'repetition' });
});

const never = () => new Promise(() => {});

test.each([
  ['illegal move', { move: async () => 'a1' }],
  ['illegal move', { move: async () => 'pass' }],
  ['illegal move', { move: async () => 'swap-pieces' }],
  ['crash', { move: () => Promise.reject(new Error('gone')) }],
  ['hang', { move: never }],
  ['hang', { prepare: never }],
])('%s loses, and ends only that engine', async (reason, behaviour) => {
  const [a, b] = [player('a1'), { ...player(), ...behaviour }];
  const { outcome, fault } = await play(a, b);
  expect(outcome).toEqual({ winner: 'first', reason });
  expect(fault).toBeTruthy();
  expect([a.close.mock.calls.length, b.close.mock.calls.length]).toEqual([0, 1]);
});

test('resigning loses, and is no fault', async () => {
  const { outcome, fault } = await play(player('resign'), player());
  expect([outcome, fault]).toEqual([{ winner: 'second', reason: 'resignation' }, undefined]);
});

test('a wrong set-up is not scored as a game', async () => {
  const b = { ...player(), prepare: () => Promise.reject(new InputError('no such program')) };
  await expect(play(player(), b)).rejects.toThrow('no such program');
});
