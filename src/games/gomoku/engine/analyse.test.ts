import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../base/random.js';
import { playMoves } from '../../../game/game.js';
import { compareValues } from '../../../game/solved.js';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines, game } from '../engines.js';
import { crowdedPosition, valuesOfMoves } from '../testing/brute-force.js';
import { parseWeights } from './weights.js';

const engine = await engines.wasm(testHost());
const checked = await engines.wasm(testHost({ checked: true }));

const analyse = (position, options = {}, control = createControl()) =>
  engine.analyse({ position, memoryMb: 4, ...options }, control);
const solve = (position, options = {}) =>
  engine.solve({ position, memoryMb: 16, ...options }, createControl());
const after = (moves, setup = {}) => playMoves(game, game.start(setup), moves);

describe('proofs', () => {
  // 5×5 with four takes seconds: `gomoku solve --size 5 --row 4`.
  it.each([
    [3, 3, 'draw'],
    [4, 3, 'black'],
    [4, 4, 'draw'],
    [6, 4, 'black'],
    [5, 5, 'draw'],
  ])('give %i×, with a row of %i, to: %s', async (size, row, winner) => {
    expect((await solve(game.start({ size: String(size), row }))).winner).toBe(winner);
  });

  it('agree with brute force on every move, by both rules and with every row', async () => {
    const random = seededRandom(1);
    const seen = new Set();
    for (let round = 0; round < 96; round++) {
      const row = 3 + (round % 4);
      const setup = { size: String(row + 1 + (round % 3 > 1)), row, exact: round % 8 > 3 };
      const position = crowdedPosition(setup, 7, random);
      const values = valuesOfMoves(position);
      const [best] = [...values.values()].sort(compareValues);
      const asProved = (proof, value) => ({ ...value, plies: proof?.plies ? value.plies : null });
      for (const lines of [1, 7]) {
        const found = await checked.analyse({ position, lines, memoryMb: 1 }, createControl());
        expect(found.proven).toEqual(asProved(found.proven, best));
        expect(values.get(found.bestMove).result).toBe(best.result);
        for (const { move, proven } of found.lines) {
          expect(proven).toEqual(asProved(proven, values.get(move)));
          seen.add(proven.result);
        }
      }
    }
    expect(seen.size).toBe(3);
  });

  it('count an overline as a win only in freestyle', async () => {
    const stones = 'black=c8,d8,e8,g8,h8 white=b8,a1,o1,a15,o15 move=black';
    const free = await analyse(game.parsePosition(stones));
    expect(free).toMatchObject({ bestMove: 'f8', proven: { result: 'win', plies: 1 } });
    const exact = await analyse(game.parsePosition(`exact ${stones}`), { nodes: 300 });
    expect(exact.proven?.plies).not.toBe(1);
  });

  it('reckon with a block that makes a four', async () => {
    // h8 makes a four and an open three. The block at i8 makes an open four for White.
    const stones = 'black=e8,f8,g8,h6,h7 white=d8,a1';
    const alone = await analyse(game.parsePosition(`${stones} move=black`));
    expect(alone.proven).toEqual({ result: 'win', plies: 5 });
    const countered = game.parsePosition(`${stones},i9,i10,i11 move=black`);
    const { proven } = await analyse(game.play(countered, 'h8'));
    expect(proven).toEqual({ result: 'win', plies: 3 });
    expect((await analyse(countered, { nodes: 3000 })).bestMove).not.toBe('h8');
  });

  it('show a long forced line to its end', async () => {
    const position = after('h8 h9 i9 g7 i7 i8 j8 g10 k7 a1');
    const { winner, line } = await solve(position);
    expect(winner).toBe('black');
    expect(game.outcome(playMoves(game, position, line)).winner).toBe('first');
  });

  it('list all winning moves, and claim nothing when the limit runs out', async () => {
    const edge = after('b2 b1', { size: '3', row: 3 });
    expect((await solve(edge, { all: true })).winningMoves.join(' ')).toBe('a1 c1 a2 c2 a3 c3');
    const open = await solve(game.start(), { all: true, nodes: 500 });
    expect(open).toMatchObject({ winner: null, bestMove: null, winningMoves: null });
  });
});

describe('the search', () => {
  const position = after('c3 d4 f3 e6');

  it('repeats itself under a limit of nodes, and keeps to it', async () => {
    const run = async () => ({ ...(await analyse(position, { nodes: 5000, lines: 3 })), ms: 0 });
    const first = await run();
    await analyse(game.start({ size: '9', exact: true }), { nodes: 100 });
    expect(await run()).toEqual(first);
    expect(first.nodes).toBeLessThanOrEqual(5000);
    expect(first.lines).toHaveLength(3);
  });

  it('goes on through interruptions, as on a page without shared memory', async () => {
    let polls = 0;
    const control = { ...createControl(), interrupted: () => ++polls % 4 === 0 };
    expect((await analyse(position, { depth: 8 }, control)).depth).toBe(8);
    expect(polls).toBeGreaterThan(4);
  });

  it('proves the same with helper threads', async () => {
    const threaded = await engines.wasm(testHost({ threads: true }));
    const request = { position: game.start({ size: '6', row: 4 }), threads: 2, memoryMb: 4 };
    expect((await threaded.solve(request, createControl())).winner).toBe('black');
  });

  const four = after('h8 g8 i8 a1 j8 a3 k8');

  it.each([{ level: 1 }, { timeMs: 0 }, { nodes: 1 }])('stops a four with %o', async (options) => {
    expect((await analyse(four, options)).bestMove).toBe('l8');
  });

  it('plays a forced move at once under a clock', async () => {
    expect((await analyse(four, { clock: { remainingMs: 1e9 } })).depth).toBe(1);
  });

  it('plays worse at a lower level', async () => {
    for (const strong of ['first', 'second']) {
      let now = position;
      while (!game.outcome(now)) {
        const level = now.toMove === strong ? 7 : 2;
        now = game.play(now, (await analyse(now, { level })).bestMove);
      }
      expect(game.outcome(now).winner).toBe(strong);
    }
  });
});

it('refuses damaged weights', () => {
  expect(() => parseWeights(new Uint8Array(100))).toThrow('weights are damaged');
});
