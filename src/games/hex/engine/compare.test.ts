import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../base/random.js';
import { hex } from '../rules/game.js';
import { bruteForce, randomPosition, show } from '../solver/testing/brute-force.js';
import { after, testEngine } from './testing/engines.js';

const engine = testEngine('wasm');
const COLOURS = { first: 'black', second: 'white' };
const movesOf = ({ moves }) => moves.map(({ move }) => move).sort();

describe('an analysis of chosen moves', () => {
  test.each(['wasm', 'ts'])('searches each of them and no other (%s)', async (kind) => {
    const only = ['A1', 'g7:f6', 'g6'];
    const analysis = await testEngine(kind).analyse(after(11, 'f7'), { only, nodes: 60 });
    expect(movesOf(analysis)).toEqual(['a1', 'f6', 'g6', 'g7']);
    expect(analysis).toMatchObject({ limited: true, nodes: 60 });
    expect(analysis.bestMove).not.toBe('a1');
  });

  test('proves of the position only what the chosen moves show', async () => {
    const random = seededRandom(8);
    const seen = new Set();
    for (let trial = 0; trial < 60; trial++) {
      const position = randomPosition(random, 9);
      const only = hex.legalMoves(position).filter(() => random() < 0.4);
      if (only.length === 0) continue;
      const winnerOf = bruteForce(position);
      const wins = (move) => winnerOf(hex.play(position, move)) === COLOURS[position.toMove];
      const { proven, moves, limited } = await engine.analyse(position, { only });
      for (const { move, proven: result } of moves) {
        expect(result, show(position)).toBe(wins(move) ? 'win' : 'loss');
      }
      const expected = only.some(wins) ? 'win' : limited ? undefined : 'loss';
      expect(proven?.result, show(position)).toBe(expected);
      seen.add(expected);
    }
    expect(seen).toContain('win');
    expect(seen).toContain(undefined);
  });

  test('may weigh the swap against a stone, and knows that a first stone can be swapped', async () => {
    const reply = await engine.analyse(after(9, 'e5', true), { only: ['swap', 'd6'], nodes: 80 });
    expect(reply.bestMove).toBe('swap-pieces');
    const { lines } = await engine.analyse(after(9, '', true), { only: ['e5'], nodes: 40 });
    expect(lines[0].pv).toEqual(['e5', 'swap-pieces']);
    expect(lines[0].winRate).toBeLessThan(0.4);
  });

  test.each([
    [['f6'], 'f6 is occupied'],
    [['f6:f6'], 'must include an empty cell'],
    [[], 'must include an empty cell'],
    [['a1:z9'], 'is off the 11×11 board'],
    [['resign'], 'cannot be analysed'],
  ])('refuses %j', async (only, message) => {
    await expect(engine.analyse(after(11, 'f6'), { only, nodes: 1 })).rejects.toThrow(message);
  });
});

test.each([
  ['chosen moves', after(9, 'e5'), { only: ['a1:d4'] }],
  ['first moves under the pie rule', after(9, '', true), {}],
  ['first moves from a shipped map', after(13, '', true), {}],
])('%s follow the best in the order of their win rates', async (_, position, options) => {
  const { moves } = await engine.analyse(position, { nodes: 250, ...options });
  const winRates = moves.slice(1).map(({ winRate }) => winRate);
  expect(winRates.length).toBeGreaterThan(10);
  expect(winRates).toEqual(winRates.toSorted((a, b) => b - a));
});

describe('a swap map', () => {
  test('has every cell, equal under a half turn, and spends most on the fair ones', async () => {
    const { swapMap } = await engine.analyse(after(9, '', true), { nodes: 1200 });
    const { winRates, fairest, visits, proven } = swapMap;
    expect(Object.keys(winRates)).toEqual(hex.legalMoves(after(9)));
    expect(Object.values(winRates)).toEqual(Object.values(winRates).reverse());
    expect([winRates.e5 > 0.7, winRates.a1 < 0.3, proven]).toEqual([true, true, {}]);
    const leads = fairest.map((move) => Math.abs(winRates[move] - 0.5));
    expect(leads).toEqual(leads.toSorted((a, b) => a - b));
    expect(Math.max(...fairest.map((move) => visits[move]))).toBeGreaterThan(4 * visits.e5);
  });

  test.each([
    ['4', 'd1 c2 b3 a4'],
    ['5', 'e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5'],
    ['3x1', 'a1 b1 c1'],
  ])('of %s is proved', async (size, winners) => {
    const { winRates, proven } = (await engine.analyse(after(size, '', true))).swapMap;
    for (const move of hex.legalMoves(after(size))) {
      const expected = winners.includes(move) ? ['win', 1] : ['loss', 0];
      expect([proven[move], winRates[move]], move).toEqual(expected);
    }
  });
});

describe.each(['11', '13', '14', '19'])('the shipped swap map of %s', (size) => {
  const book = JSON.parse(readFileSync(new URL(`./swap-maps/${size}.json`, import.meta.url)));

  test('gives the opening at once, unless it is left out', async () => {
    const { swapMap, bestMove, lines } = await engine.analyse(after(size, '', true), { nodes: 2 });
    expect(swapMap.winRates).toEqual(book.winRates);
    const lead = (move) => Math.abs(book.winRates[move] - 0.5);
    expect(lead(bestMove) - lead(book.fairest[0])).toBeLessThan(0.01);
    expect(lines[0].winRate).toBeCloseTo(0.5 - lead(bestMove));
    for (const options of [{ book: false }, { level: 7 }]) {
      const bare = await engine.analyse(after(size, '', true), { nodes: 2, ...options });
      expect(Object.keys(bare.swapMap.winRates).length).toBeLessThanOrEqual(4);
    }
  });

  test('decides the swap of the fairest stones', async () => {
    for (const stone of book.fairest.slice(0, 4)) {
      const rate = book.winRates[stone];
      const { lines } = await engine.analyse(after(size, stone, true), { nodes: 3 });
      expect(lines[0].move === 'swap-pieces', stone).toBe(rate > 0.5);
      expect(lines[0].winRate).toBeCloseTo(Math.max(rate, 1 - rate));
    }
  });
});

test.each([
  ['13', { nodes: 200 }, undefined],
  ['13', { nodes: 5 }, 'the search was very short'],
  ['14', { nodes: 5 }, 'the network knows the openings of large boards least'],
  ['9', { nodes: 5, knowledge: false }, expect.stringContaining('random games')],
  ['3', {}, undefined],
])('an analysis of %s with %o has the doubt %s', async (size, options, doubt) => {
  expect((await engine.analyse(after(size, 'a2'), options)).doubt).toEqual(doubt);
});
