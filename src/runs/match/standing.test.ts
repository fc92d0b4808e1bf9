import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../base/random.js';
import { LANDMARK_PLIES } from './pairs.js';
import { Standing } from './standing.js';

const SEAT = { name: '', colour: '', moves: 1, ms: 1, longestMs: 1 };

function gameOf(index, opening, moves, score, more) {
  const winner = ['b', null, 'a'][2 * score];
  const line = { start: '', opening, moves: [...opening, ...moves] };
  return { index, score, winner, a: SEAT, b: SEAT, ...line, ...more };
}

function figuresOf(games) {
  const standing = new Standing();
  for (const game of games) standing.add(game);
  return standing.toJSON();
}

/**
 * The games of two equal engines. From each opening and side they have `ways` ways to go, and each
 * way has its own result, as under a node limit. `jitters` makes every game differ, but too late.
 */
function* equalEngines({ openings, ways = 1, jitters = false }, random) {
  const results = new Map();
  for (let index = 1; ; index++) {
    const opening = Math.floor((index - 1) / 2) % openings;
    const way = `${opening} ${index % 2} ${Math.floor(random() * ways)}`;
    if (!results.has(way)) results.set(way, [0, 0.5, 1][Math.floor(random() * 3)]);
    const moves = [...Array(LANDMARK_PLIES).fill(way), jitters ? `${index}` : 'end'];
    yield gameOf(index, [`${opening}`], moves, results.get(way));
  }
}

test.each([
  { openings: 1 },
  { openings: 4 },
  { openings: 30 },
  { openings: 4, jitters: true },
  { openings: 4, ways: 5 },
  { openings: 1, ways: 1e9 },
])('equal engines show a lead at most one time in twenty, with %j', (kind) => {
  const TRIALS = 200;
  const random = seededRandom(1);
  let [accepted, aboveZero] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const standing = new Standing({ elo0: 0, elo1: 100, openings: kind.openings });
    const games = equalEngines(kind, random);
    while (!standing.isSettled()) standing.add(games.next().value);
    if (standing.toJSON().sprt.accepted === 'H1') accepted++;
    const { low } = figuresOf(Array.from({ length: 40 }, () => games.next().value)).elo;
    if (low > 0) aboveZero++;
  }
  // One standard error above a twentieth.
  expect(Math.max(accepted, aboveZero) / TRIALS).toBeLessThan(0.066);
});

test('the same two games four times are two games', () => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((index) => gameOf(index, ['x'], [`${index % 2}`], 1));
  const { elo } = figuresOf(games.slice(0, 2));
  for (const played of [3, 8]) {
    expect(figuresOf(games.slice(0, played))).toMatchObject({
      games: 2,
      wins: 2,
      replayed: played - 2,
    });
  }
  expect(figuresOf(games)).toMatchObject({ independentGames: 2, elo });
});

test('a game that repeats on one side only does not tilt the score', () => {
  const games = Array.from({ length: 20 }, (_, at) =>
    at % 2 === 0 ? gameOf(at + 1, [], ['win'], 1) : gameOf(at + 1, [], [`${at}`], 0),
  );
  expect(figuresOf(games)).toMatchObject({
    games: 20,
    score: 0.5,
    independentGames: 2,
    elo: { elo: 0 },
  });
});

test('openings that come to the same position share their weight', () => {
  const games = [1, 2, 3, 4].map((index) =>
    gameOf(index, [`${index > 2}`], [], 1, { landmark: 'p' }),
  );
  expect(figuresOf(games).independentGames).toBe(2);
});

test('the figures do not depend on the order of the games, as shards give them', () => {
  const random = seededRandom(3);
  const source = equalEngines({ openings: 3, ways: 2 }, random);
  const games = Array.from({ length: 41 }, () => source.next().value);
  const { elo, ...counts } = figuresOf(games);
  expect(figuresOf(shuffled(games, random))).toMatchObject({
    ...counts,
    elo: { low: expect.closeTo(elo.low) },
  });
});
