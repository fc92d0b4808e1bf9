import { expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { fairOpenings } from './fair-openings.js';
import { hex } from './game.js';

test.each(['1', '2', '5', '6', '7x9', '11', '19'])(
  'the openings of %s are legal and distinct',
  (size) => {
    const start = hex.start({ size });
    const openings = fairOpenings(start, 1).slice(0, 1000);
    const boards = openings.map((moves) => {
      const { cells } = playMoves(hex, start, moves);
      return [cells.join(''), cells.toReversed().join('')].sort()[0];
    });
    expect(new Set(boards).size).toBe(openings.length);
    expect(openings.length).toBeGreaterThan(0);
  },
);

test('11×11 has single stones first, then enough for a long match, in an order set by the seed', () => {
  const size = { columns: 11, rows: 11 };
  const openings = fairOpenings(size, 1);
  expect(openings.map(({ length }) => length)).toEqual([
    ...Array(19).fill(1),
    ...Array(798).fill(3),
  ]);
  expect(fairOpenings(size, 1)).toEqual(openings);
  expect(fairOpenings(size, 2)).not.toEqual(openings);
});
