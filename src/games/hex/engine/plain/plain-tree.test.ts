import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../base/random.js';
import { hex } from '../../rules/game.js';
import { after, afterRandomMoves, testEngine, untimed } from '../testing/engines.js';

const plain = testEngine('ts');
const SIZES = ['1', '1x6', '6x1', '2', '3', '5x4', '7', '11', '8x16', '13', '19x7', '19'];

describe.each([false, true])('the plain engine matches the core (checked: %s)', (checked) => {
  const core = testEngine('wasm', { checked });

  test.each(SIZES)('on %s', async (size) => {
    const random = seededRandom(size.length);
    for (const moves of [0, 5, 40]) {
      const position = afterRandomMoves(size, moves, random);
      const seed = Math.floor(random() * 2 ** 32);
      const count = Math.floor(random() * 1000);
      expect(untimed(await plain.playouts(position, count, seed))).toEqual(
        untimed(await core.playouts(position, count, seed)),
      );
      const options = { nodes: 200, lines: 3, seed, knowledge: false };
      expect(untimed(await plain.analyse(position, options))).toEqual(
        untimed(await core.analyse(position, options)),
      );
    }
  });

  test('through a game that keeps its tree in a table that is too small', async () => {
    let position = after(9, '', true);
    for (let ply = 0; ply < 5; ply++) {
      const options = { nodes: 1500, memoryMb: 1, knowledge: false, reuse: ply > 0 };
      const analysis = await core.analyse(position, options);
      expect(untimed(await plain.analyse(position, options))).toEqual(untimed(analysis));
      position = hex.play(position, analysis.bestMove);
    }
  });
});

describe.each(['wasm', 'ts'])('playouts of the %s engine', (kind) => {
  const engine = testEngine(kind);

  test('are even on an empty square board', async () => {
    const { count, blackWins } = await engine.playouts(after(7), 20_001);
    expect(count).toBe(20_001);
    expect(blackWins / count).toBeCloseTo(0.5, 1.5);
  });

  test('save bridges, between stones and to the edges', async () => {
    // A reply is not answered in its turn, so once in a while one cuts another bridge.
    expect((await engine.playouts(after(5, 'c2 a1 b4'), 5000)).blackWins).toBeGreaterThan(4950);
    expect((await engine.playouts(after(5, 'a1 b3 a2 d2'), 5000)).blackWins).toBeLessThan(50);
  });

  test('follow a chain that doubles back', async () => {
    const black = 'a1 a2 a3 a4 b4 c3 c2 d2 e2 e3 e4 e5'.split(' ');
    const position = after(5);
    const cells = position.cells.map((_, cell) =>
      black.includes('abcde'[cell % 5] + (Math.floor(cell / 5) + 1)) ? 1 : 2,
    );
    expect((await engine.playouts({ ...position, cells }, 100)).blackWins).toBe(100);
    expect((await engine.playouts({ ...position, cells: cells.with(8, 2) }, 100)).blackWins).toBe(
      0,
    );
  });
});
