import { describe, expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { seededRandom } from '../../../base/random.js';
import { checkers } from '../rules/game.js';
import endgames from '../tables/fixtures/endgames.json';
import { fromFen, oftenPausing, randomPosition, testEngine } from './testing/engines.js';

const [wasm, ts] = await Promise.all(['wasm', 'ts'].map(testEngine));

const forgetting = (position) => ({ ...position, history: [] });

/** The position after so many quiet plies, none of which it can repeat. */
function late(fen, quietPlies) {
  const history = Array.from({ length: quietPlies }, (_, ply) => ({
    black: 1 << (ply % 10),
    white: 1 << (12 + Math.floor(ply / 10)),
    kings: (1 << (ply % 10)) | (1 << (12 + Math.floor(ply / 10))),
    toMove: 'first',
  }));
  return { ...fromFen(fen), history };
}

describe('proofs', () => {
  test('of a search without tables agree with the tables, to the ply', async () => {
    const random = seededRandom(11);
    let exact = 0;
    for (let round = 0; round < 250; round++) {
      const position = randomPosition(3 + (round % 2), random);
      const truth = await wasm.analyse(position, { tables: 4, depth: 1 });
      const { proven, lines } = await wasm.analyse(position, { nodes: 300 + 100 * round });
      if (!proven) continue;
      const fen = checkers.formatPosition(position);
      expect(proven.result, fen).toBe(truth.proven.result);
      if (proven.plies === null) continue;
      expect(proven.plies, fen).toBe(truth.proven.plies);
      expect(lines[0]?.score, fen).toBe(truth.lines[0]?.score);
      exact++;
    }
    expect(exact).toBeGreaterThan(30);
  });

  test('of a search that reaches the tables agree with larger tables', async () => {
    const random = seededRandom(12);
    let claims = 0;
    for (let round = 0; round < 150; round++) {
      const position = randomPosition(4, random);
      const truth = (await wasm.analyse(position, { tables: 4, depth: 1 })).proven;
      const { proven } = await wasm.analyse(position, { tables: 3, nodes: 10_000 });
      if (!proven) continue;
      expect(proven).toEqual({ ...truth, plies: proven.plies === null ? null : truth.plies });
      claims++;
    }
    expect(claims).toBeGreaterThan(30);
  });

  test.each([
    ['wasm', wasm],
    ['ts', ts],
  ])('end a search without limits on the %s engine', async (_, engine) => {
    const { proven, lines } = await engine.analyse(fromFen('B:WK2:BK5'), {});
    expect(proven).toEqual({ result: 'win', plies: 11 });
    expect(lines[0]).toMatchObject({ winRate: 1, pv: { length: 11 } });
    expect(lines[0].score).toBeGreaterThan(10_000);
  });

  test('are not made of a score of zero', async () => {
    const { proven } = await wasm.analyse(fromFen('B:WK32:BK1'), { depth: 20 });
    expect(proven).toBeNull();
  });

  test('come from the tables after a forced exchange', async () => {
    const { proven } = await wasm.analyse(fromFen('B:W18,K28,K32:BK1,15'), { tables: 4 });
    expect(proven).toEqual({ result: 'draw', plies: null });
  });

  test('are given, without a move, for a game that is over', async () => {
    expect(await wasm.analyse(fromFen('B:W32:B28'), {})).toMatchObject({
      bestMove: null,
      lines: [],
      proven: { result: 'loss', plies: 0 },
    });
  });
});

test.each([
  ['B:WK27:BK15,K18', '18-14 27-32 14-18 32-27 18-14 27-32'],
  ['B:WK24:BK14,K23', '23-18 24-28 18-23 28-24 23-18 24-28'],
])('a table win in %s does not walk into a third repetition', async (fen, moves) => {
  const position = playMoves(checkers, fromFen(fen), moves);
  const { lines } = await wasm.analyse(position, { tables: 4, depth: 6, lines: 8 });
  const canBeDrawn = ({ move }) => {
    const after = checkers.play(position, move);
    const outcomes = checkers
      .legalMoves(after)
      .map((reply) => checkers.outcome(checkers.play(after, reply)));
    return outcomes.some((outcome) => outcome?.winner === null);
  };
  expect(lines.filter(canBeDrawn)).toMatchObject([{ score: 0, proven: { result: 'draw' } }]);
  expect(lines[0].score).toBeGreaterThan(10_000);
});

test('the longest win with 4 pieces takes exactly its plies against perfect defence', async () => {
  const { longestWin } = endgames.totals[4];
  const slice = endgames.slices.find((each) => each.pieces === 4 && each.longestWin === longestWin);
  let position = fromFen(slice.longestWinFen);
  for (let plies = longestWin; plies > 0; plies--) {
    const { bestMove, proven } = await wasm.analyse(position, { tables: 4 });
    expect(proven).toEqual({ result: plies % 2 ? 'win' : 'loss', plies });
    position = forgetting(checkers.play(position, bestMove));
  }
  expect(checkers.outcome(position)).toEqual({ winner: 'first', reason: 'no move' });
});

describe.each([
  ['wasm', wasm, 0],
  ['wasm with tables', wasm, 4],
  ['ts', ts, 0],
])('the draw rules on %s', (_, engine, tables) => {
  test('the weaker side takes a third repetition', async () => {
    const shuffle = '1-5 32-28 5-1 28-32 1-5 32-28 5-1';
    const position = playMoves(checkers, fromFen('B:WK32:BK1,K2,K3'), shuffle);
    const { bestMove, lines } = await engine.analyse(position, { depth: 8, tables });
    expect(bestMove).toBe('28-32');
    expect(lines[0]).toMatchObject({ score: 0, proven: { result: 'draw' } });
  });

  test('a win that the 40-move rule forestalls is no win', async () => {
    const { proven, lines } = await engine.analyse(late('B:WK2:BK5', 76), { depth: 14, tables });
    expect(lines[0].score).toBe(0);
    expect(proven?.result).not.toBe('win');
  });

  test('a search near the 40-move rule finds its way back after a pause', async () => {
    const position = late('B:WK21,K26,K27,K32:BK3,K8,K14,K20', 62);
    expect((await engine.analyse(position, { depth: 12, tables }, oftenPausing())).depth).toBe(12);
  });

  test('a win just in time is one', async () => {
    const { proven } = await engine.analyse(late('B:WK2:BK5', 69), { depth: 20, tables });
    expect(proven).toEqual({ result: 'win', plies: 11 });
  });

  test('a win from an earlier search does not outlive the rule', async () => {
    await engine.analyse(fromFen('B:WK2:BK5'), { depth: 14, tables });
    const { proven } = await engine.analyse(late('B:WK2:BK5', 76), {
      depth: 14,
      tables,
      reuse: true,
    });
    expect(proven?.result).not.toBe('win');
  });
});
