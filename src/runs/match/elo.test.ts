import { expect, test } from 'vitest';
import { eloOf, estimateElo, expectedScore, testSequentially } from './elo.js';
import { seededRandom } from '../../base/random.js';

const single = (count, points) => Array(count).fill({ games: 1, points, weight: 1 });

/** Pairs between engines `elo` apart, of whose games `drawRate` are drawn. */
function pairSource(elo, drawRate, seed) {
  const random = seededRandom(seed);
  const winRate = expectedScore(elo) - drawRate / 2;
  const game = (roll = random()) => (roll < winRate ? 1 : roll < winRate + drawRate ? 0.5 : 0);
  return () => ({ games: 2, points: game() + game(), weight: 1 });
}

test("independent games without draws get Wilson's interval", () => {
  const { elo, low, high } = estimateElo([...single(75, 1), ...single(25, 0)]);
  expect(elo).toBeCloseTo(190.85, 1);
  expect(low).toBeCloseTo(eloOf(0.657), 0);
  expect(high).toBeCloseTo(eloOf(0.8245), 0);
});

test('a clean sweep has only a lower bound, and a few draws prove little', () => {
  const sweep = estimateElo(Array(5).fill({ games: 2, points: 2, weight: 1 }));
  expect(sweep).toEqual({ elo: Infinity, low: expect.closeTo(166, 0), high: Infinity });
  expect(estimateElo(Array(2).fill({ games: 2, points: 1, weight: 1 })).high).toBeGreaterThan(150);
});

test.each([0, 0.8])('the interval holds the truth 19 times in 20, with %d drawn', (drawRate) => {
  const nextPair = pairSource(30, drawRate, 1);
  const estimates = Array.from({ length: 1000 }, () =>
    estimateElo(Array.from({ length: 156 }, nextPair)),
  );
  const right = estimates.filter(({ low, high }) => low <= 30 && 30 <= high).length;
  expect(right).toBeGreaterThan(930);
  expect(right).toBeLessThan(980);
});

// Wide bounds end a test after a few pairs, when little is known of how pairs vary.
test.each([
  [0, 100, 0],
  [0, 50, 0.8],
  [0, 200, 0],
  [-100, 100, 0.5],
  [0, 1000, 0],
])('%d against %d Elo with %d drawn errs at most one time in twenty', (elo0, elo1, drawRate) => {
  const TRIALS = 1000;
  for (const [elo, truth] of [
    [elo0, 'H0'],
    [elo1, 'H1'],
  ]) {
    const nextPair = pairSource(elo, drawRate, 2);
    let wrong = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const pairs = [];
      let accepted = null;
      while (!accepted) {
        pairs.push(nextPair());
        ({ accepted } = testSequentially(pairs, { elo0, elo1 }));
      }
      if (accepted !== truth) wrong++;
    }
    // One standard error above a twentieth.
    expect(wrong / TRIALS).toBeLessThan(0.057);
  }
});
