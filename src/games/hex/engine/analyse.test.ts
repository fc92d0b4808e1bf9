import { describe, expect, test } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { pickOne, seededRandom } from '../../../base/random.js';
import { hex } from '../rules/game.js';
import { bruteForce, randomPosition, show } from '../solver/testing/brute-force.js';
import { after, afterRandomMoves, playOut, testEngine, untimed } from './testing/engines.js';

const engine = testEngine('wasm');
const checked = testEngine('wasm', { checked: true });
const COLOURS = { first: 'black', second: 'white' };

const player = (options) => async (position) => (await engine.analyse(position, options)).bestMove;

describe('the search', () => {
  // Only a deliberate change to the search or the network may alter these.
  test.each([
    ['playouts', { nodes: 500, knowledge: false }, 'g5 35, c7 29'],
    ['the network', { nodes: 40 }, 'h7 23, b8 7'],
  ])('by %s keeps its signature', async (_, options, signature) => {
    const { lines } = await engine.analyse(after(11, 'a2 f6'), { ...options, lines: 2 });
    expect(lines.map(({ move, visits }) => `${move} ${visits}`).join(', ')).toBe(signature);
  });

  test('gives the same answer whatever ran before, unless it may reuse that', async () => {
    const position = after(9, 'a2 e5');
    const first = await testEngine('wasm').analyse(position, { nodes: 300 });
    await engine.analyse(after(6), { nodes: 100 });
    await engine.analyse(after(9, 'a2'), { nodes: 300, seed: 7 });
    expect(untimed(await engine.analyse(position, { nodes: 300 }))).toEqual(untimed(first));

    const next = hex.play(position, first.bestMove);
    const { moves, nodes } = await engine.analyse(next, { nodes: 10, reuse: true });
    expect(nodes).toBe(10);
    expect(moves.reduce((sum, { visits }) => sum + visits, 0)).toBeGreaterThan(40);
  });

  test.each(['1', '2', '1x19', '19x1', '2x19', '8x16', '12', '16', '17', '19'])(
    'gives legal lines on %s, within its bounds',
    async (size) => {
      const position = afterRandomMoves(size, 9, seededRandom(1));
      const { lines, bestMove } = await checked.analyse(position, { nodes: 25, lines: 3 });
      expect(lines[0].move).toBe(bestMove);
      for (const { pv, winRate } of lines) {
        expect(() =>
          pv.reduce((at, move) => hex.play(at, hex.parseMove(at, move)), position),
        ).not.toThrow();
        expect(winRate >= 0 && winRate <= 1).toBe(true);
      }
    },
  );

  test.each([1, 2, 3])('goes on deepening when its memory is full (seed %i)', async (seed) => {
    const options = { nodes: 3000, memoryMb: 1, lines: 2, seed };
    const { nodes, lines } = await engine.analyse(after(11, 'a2'), options);
    expect(nodes).toBe(3000);
    // The best move need not be the most visited.
    const busiest = lines.reduce((most, line) => (line.visits > most.visits ? line : most));
    expect(busiest.visits).toBeGreaterThan(700); // A megabyte holds fewer nodes than that.
    expect(busiest.pv.length).toBeGreaterThan(7);
    expect(lines[0].pv.length).toBeGreaterThan(7);
  });

  test('stops at a depth', async () => {
    const { depth, nodes } = await engine.analyse(after(11), { depth: 5, nodes: 5000 });
    expect(depth).toBeGreaterThanOrEqual(5);
    expect(nodes).toBeLessThan(5000);
  });

  test.each([false, true])('names a move when stopped at once (pie rule: %s)', async (swap) => {
    const position = after(11, '', swap);
    const analysis = await engine.analyse(position, {}, createControl({ isStopped: () => true }));
    expect(hex.legalMoves(position)).toContain(analysis.bestMove);
  });

  test('has no move when the game is over', async () => {
    expect(await engine.analyse(after(2, 'a1 b1 a2'))).toMatchObject({
      bestMove: null,
      lines: [],
      proven: { result: 'loss', plies: 0 },
    });
  });
});

describe('proofs', () => {
  // With one megabyte there is no solver, so the proofs are the tree's own.
  test.each([{}, { memoryMb: 1 }, { knowledge: false }])(
    'agree with brute force: %o',
    async (options) => {
      const random = seededRandom(5);
      for (let trial = 0; trial < 120; trial++) {
        const position = randomPosition(random, options.knowledge === false ? 7 : 12);
        if (hex.outcome(position)) continue;
        const winnerOf = bruteForce(position);
        const mover = COLOURS[position.toMove];
        const { proven, moves } = await checked.analyse(position, options);
        expect(proven.result, show(position)).toBe(winnerOf(position) === mover ? 'win' : 'loss');
        for (const { move, proven: result } of moves.filter((each) => each.proven)) {
          expect(winnerOf(hex.play(position, move)) === mover, show(position)).toBe(
            result === 'win',
          );
        }
      }
    },
  );

  test('once found, are followed to the end of the game', async () => {
    const random = seededRandom(2);
    for (let game = 0; game < 4; game++) {
      const winner = await playOut(after(7, 'd4'), {
        first: async (position) => {
          const { bestMove, proven } = await engine.analyse(position);
          expect(proven.result).toBe('win');
          return bestMove;
        },
        second: game % 2 ? player({ nodes: 30 }) : (at) => pickOne(hex.legalMoves(at), random),
      });
      expect(winner).toBe('first');
    }
  });

  test('end the game at once where they can', async () => {
    expect(await engine.analyse(after(4, 'b1 a1 b2 a2 b3 a4'))).toMatchObject({
      bestMove: 'b4',
      proven: { result: 'win', plies: 1 },
    });
  });

  test('of a loss still leave a fight: the only block is played', async () => {
    const { bestMove, proven } = await engine.analyse(after(5, 'c1 a1 c2 a2 c3 b5 c4'));
    expect([bestMove, proven.result]).toEqual(['c5', 'loss']);
  });
});

describe('under the pie rule', () => {
  test.each([
    ['3', 'b2', 'swap-pieces'],
    ['7', 'd4', 'swap-pieces'],
    ['11', 'f6', 'swap-pieces'],
    ['19', 'j10', 'swap-pieces'],
    ['7x5', 'd3', 'swap-sides'],
  ])('a strong stone is taken over (%s, %s)', async (size, stone, swap) => {
    expect((await engine.analyse(after(size, stone, true), { nodes: 200 })).bestMove).toBe(swap);
  });

  test.each(['3', '7', '11', '19'])('a weak stone is left (%s)', async (size) => {
    const { bestMove } = await engine.analyse(after(size, 'a1', true), { nodes: 200 });
    expect(bestMove).not.toMatch(/swap/);
  });

  test('the first move of a search keeps to the rim', async () => {
    const options = { nodes: 1500, book: false };
    const { bestMove, lines } = await engine.analyse(after(11, '', true), options);
    expect(bestMove).not.toMatch(/^[c-i][4-8]$/);
    expect(lines[0].winRate).toBeGreaterThan(0.4);
    expect(lines[0].winRate).toBeLessThanOrEqual(0.5);
  });

  test('a tiny board is lost for the first player, unless one stone wins', async () => {
    expect((await engine.analyse(after(2, '', true))).proven.result).toBe('loss');
    expect((await engine.analyse(after(1, '', true))).proven.result).toBe('win');
  });
});

test.each([
  [3, 1],
  [7, 3],
])('level %i beats level %i', async (strong, weak) => {
  let wins = 0;
  for (let seed = 0; seed < 6; seed++) {
    const players = {
      first: player({ level: weak, seed }),
      second: player({ level: strong, seed }),
    };
    if ((await playOut(after(7, 'b1'), players)) === 'second') wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(5);
});
