// The suite that every game in the registry passes: seeded random games, checked move by move.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../base/errors.js';
import { createControl } from '../runtime/task-control.js';
import { pickOne, seededRandom } from '../base/random.js';
import { testHost } from '../testing/host.js';
import { ENGINES } from './registry.js';

const SIZES = ['1', '2', '1x6', '5x2', '4', '7', '8x12', '11', '12', '13', '16', '19x17', '19'];
/** A game that is not named here is played from its usual start. */
const SETUPS = {
  hex: SIZES.flatMap((size) => [{ size }, { size, swap: true }]),
  gomoku: [{}, { size: '3', row: 3 }, { size: '7', row: 4, exact: true }, { size: '20', row: 6 }],
  tictactoe: [{}, { size: '3x3x3' }],
};
/** The work that both engines of a game do alike. */
const COMMON_SEARCH = { nodes: 400, lines: 3, knowledge: false, tables: 0, memoryMb: 8 };
const LONGEST_GAME = 1000;

function playAtRandom(game, setup, seed) {
  const random = seededRandom(seed);
  const positions = [game.start(setup)];
  while (!game.outcome(positions.at(-1))) {
    const position = positions.at(-1);
    positions.push(game.play(position, pickOne(game.legalMoves(position), random)));
    if (positions.length > LONGEST_GAME) expect.fail('the game does not end');
  }
  return positions;
}

const modules = await Promise.all(Object.values(ENGINES).map((load) => load()));

describe.each(modules)('$game.title', ({ game, engines }) => {
  const games = fc
    .tuple(fc.constantFrom(...(SETUPS[game.id] ?? [{}])), fc.nat())
    .map(([setup, seed]) => playAtRandom(game, setup, seed));
  const positions = fc.tuple(games, fc.nat()).map(([all, ply]) => all[ply % all.length]);
  const seeded = (numRuns) => ({ seed: 2026, numRuns });

  it('lists distinct moves that read back, and leaves the position as it was', () => {
    const property = fc.property(positions, (position) => {
      const before = structuredClone(position);
      const moves = game.legalMoves(position);
      expect(new Set(moves).size).toBe(moves.length);
      if (!game.outcome(position)) expect(moves).not.toEqual([]);
      expect(moves.map((move) => game.parseMove(position, move))).toEqual(moves);
      for (const move of moves.slice(-20)) game.checkPosition(game.play(position, move));
      expect(position).toEqual(before);
    });
    fc.assert(property, seeded(100));
  });

  it('writes positions that read back', () => {
    const property = fc.property(positions, (position) => {
      const text = game.formatPosition(position);
      const read = game.parsePosition(text);
      expect(game.formatPosition(read)).toBe(text);
      expect(game.toMove(read)).toBe(game.toMove(position));
      expect(game.legalMoves(read)).toEqual(game.legalMoves(position));
      expect(game.draw(read)).toBe(game.draw(position));
    });
    fc.assert(property, seeded(100));
  });

  it('answers stray text with an InputError and nothing worse', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 12 }), (text) => {
      const stray = `\u2603${text}`;
      expect(() => game.parseMove(game.start(), stray)).toThrow(InputError);
      expect(() => game.parsePosition(stray)).toThrow(InputError);
    });
    fc.assert(property, seeded(100));
  });

  it.each([
    ['release', false],
    ['bounds-checked', true],
  ])('gives legal lines, the same from every engine, on the %s build', async (_, checked) => {
    const all = await Promise.all(
      Object.values(engines).map((make) => make(testHost({ checked }))),
    );
    const property = fc.asyncProperty(positions, fc.nat(), async (position, seed) => {
      const answers = [];
      for (const engine of all) {
        const request = { ...COMMON_SEARCH, position, seed };
        const { bestMove, lines, nodes, proven } = await engine.analyse(request, createControl());
        answers.push({ bestMove, lines, nodes, proven });
      }
      const [answer, ...others] = answers;
      for (const other of others) expect(other).toEqual(answer);
      expect(answer.bestMove).toBe(game.outcome(position) ? null : answer.lines[0].move);
      for (const { move, pv, winRate } of answer.lines) {
        expect(pv[0]).toBe(move);
        expect(winRate >= 0 && winRate <= 1).toBe(true);
        pv.reduce((before, next) => game.play(before, game.parseMove(before, next)), position);
      }
    });
    await fc.assert(property, seeded(40));
  });

  it('names a legal move even when it is stopped at once', async () => {
    for (const make of Object.values(engines)) {
      const engine = await make(testHost());
      const position = game.start();
      const { bestMove } = await engine.analyse(
        { position },
        createControl({ isStopped: () => true }),
      );
      expect(game.legalMoves(position)).toContain(bestMove);
    }
  });
});
