import { describe, expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { createControl } from '../../../runtime/task-control.js';
import { seededRandom } from '../../../base/random.js';
import { checkers } from '../rules/game.js';
import tactics from './fixtures/tactics.json';
import {
  fromFen,
  oftenPausing,
  randomGame,
  randomPosition,
  testEngine,
} from './testing/engines.js';

const [wasm, checked, ts] = await Promise.all(['wasm', 'checked', 'ts'].map(testEngine));
const start = checkers.start();

const untimed = (analysis) => ({ ...analysis, ms: 0 });

describe('the search', () => {
  // Only a deliberate change to the search or the weights may alter these.
  test.each([
    ['wasm', wasm],
    ['ts', ts],
  ])('has its node-count signature on the %s engine', async (_, engine) => {
    const { bestMove, nodes, lines } = await engine.analyse(start, { depth: 10 });
    expect([bestMove, lines[0].score, nodes]).toEqual(['11-15', 5, 12_532]);
  });

  test('is the same, node for node, in WASM and TypeScript', async () => {
    const random = seededRandom(3);
    const positions = [
      ...[1, 2, 3].flatMap(() => randomGame(random).filter((_, ply) => ply % 4 === 0)),
      ...Array.from({ length: 40 }, (_, index) => randomPosition(3 + (index % 22), random)),
    ];
    for (const [index, position] of positions.entries()) {
      const options = { nodes: 2500, lines: 1 + (index % 3), reuse: index % 4 > 0 };
      const expected = untimed(await checked.analyse(position, options));
      expect(untimed(await ts.analyse(position, options))).toEqual(expected);
      expect(expected.nodes).toBeLessThanOrEqual(options.nodes);
      for (const { pv } of expected.lines) playMoves(checkers, position, pv);
    }
  });

  test('finds every tactic', async () => {
    for (const { fen, best } of tactics.positions) {
      expect((await wasm.analyse(fromFen(fen), { nodes: 100_000 })).bestMove, fen).toBe(best);
    }
  });

  test('does not depend on what ran before, unless asked to', async () => {
    const first = await wasm.analyse(start, { depth: 11 });
    await wasm.analyse(checkers.play(start, '11-15'), { depth: 14 });
    expect(untimed(await wasm.analyse(start, { depth: 11 }))).toEqual(untimed(first));
    const fresh = await wasm.analyse(start, { nodes: 1000 });
    await wasm.analyse(start, { depth: 14 });
    const warm = await wasm.analyse(start, { nodes: 1000, reuse: true });
    expect(warm.depth).toBeGreaterThan(fresh.depth);
  });

  test('gives distinct lines, best first, and no more than there are moves', async () => {
    const { lines, bestMove } = await wasm.analyse(start, { depth: 8, lines: 20 });
    const scores = lines.map(({ score }) => score);
    expect(lines.map(({ move }) => move).sort()).toEqual(checkers.legalMoves(start).sort());
    expect(scores).toEqual(scores.toSorted((one, another) => another - one));
    expect(lines[0].pv[0]).toBe(bestMove);
  });

  test('judges a position alike from either side of the board', async () => {
    const black = await wasm.analyse(fromFen('B:W18,21,27,K8:B3,5,9,K30'), { depth: 1, lines: 9 });
    const white = await wasm.analyse(fromFen('W:W30,28,24,K3:B15,12,6,K25'), {
      depth: 1,
      lines: 9,
    });
    expect(white.lines.map(({ score }) => score)).toEqual(black.lines.map(({ score }) => score));
  });

  test('searches a lone legal move for its value, but not under a clock', async () => {
    const forced = playMoves(checkers, start, '11-15 22-18');
    expect((await wasm.analyse(forced, { depth: 9 })).depth).toBe(9);
    expect((await wasm.analyse(forced, { clock: { remainingMs: 3_600_000 } })).depth).toBe(1);
  });

  test('keeps searching in the least memory', async () => {
    expect((await checked.analyse(start, { depth: 15, memoryMb: 1 })).depth).toBe(15);
  });
});

describe.each([
  ['wasm', wasm],
  ['ts', ts],
])('stopping the %s engine', (_, engine) => {
  test.each([{ nodes: 1 }, { timeMs: 0 }, { clock: { remainingMs: 0 } }])(
    'still names a move at %o',
    async (limits) => {
      const { bestMove } = await engine.analyse(start, limits);
      expect(checkers.legalMoves(start)).toContain(bestMove);
    },
  );

  test('returns the best so far', async () => {
    let polls = 0;
    const control = createControl({ isStopped: () => ++polls > 20 });
    const { depth, lines } = await engine.analyse(start, {}, control);
    expect(depth).toBeGreaterThan(4);
    expect(lines[0].pv.length).toBeGreaterThan(4);
  });

  test('makes progress in short slices', async () => {
    const whole = await engine.analyse(start, { depth: 12 });
    const sliced = await engine.analyse(start, { depth: 12 }, oftenPausing());
    expect(sliced.depth).toBe(12);
    expect(sliced.nodes).toBeLessThan(4 * whole.nodes);
  });
});

test('threads search together within bounds, and leave nothing behind', async () => {
  const alone = await checked.analyse(start, { depth: 10 });
  const [{ fen, best }] = tactics.positions;
  const together = await checked.analyse(fromFen(fen), { depth: 18, threads: 3 });
  expect(together.bestMove).toBe(best);
  expect(untimed(await checked.analyse(start, { depth: 10 }))).toEqual(untimed(alone));
});

describe('levels', () => {
  async function pointsOf(level, rival, seed) {
    const side = seed % 2 ? 'first' : 'second';
    let position = start;
    while (!checkers.outcome(position)) {
      const options = { level: position.toMove === side ? level : rival, seed };
      position = checkers.play(position, (await wasm.analyse(position, options)).bestMove);
    }
    const { winner } = checkers.outcome(position);
    return winner ? Number(winner === side) : 0.5;
  }

  test.each([
    [4, 1],
    [7, 4],
  ])('%i beats %i', async (level, rival) => {
    let points = 0;
    for (let seed = 1; seed <= 6; seed++) points += await pointsOf(level, rival, seed);
    expect(points).toBeGreaterThanOrEqual(5);
  });

  test('a beginner varies with the seed alone', async () => {
    const moveAt = async (seed) => (await wasm.analyse(start, { level: 1, seed })).bestMove;
    const moves = [];
    for (let seed = 1; seed <= 12; seed++) moves.push(await moveAt(seed));
    expect(new Set(moves).size).toBeGreaterThan(2);
    expect(await moveAt(1)).toBe(moves[0]);
  });
});
