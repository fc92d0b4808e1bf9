import { expect, it } from 'vitest';
import { playMoves } from '../../../src/game/game.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { cellName } from '../../../src/games/hex/rules/position.js';
import { shortestPath } from './shortest-path.js';

const after = (size, moves) => playMoves(hex, hex.start({ size }), moves);

it('counts rows for Black and columns for White', () => {
  const empty = after('7x4', '');
  expect(shortestPath(empty, 'first').needed).toBe(4);
  expect(shortestPath(empty, 'second').needed).toBe(7);
});

it('goes through own stones for nothing, and around the others', () => {
  const { cells, needed } = shortestPath(after('4', 'd1 a2 d2 b2 d4'), 'first');
  expect(cells.map((cell) => cellName(4, cell))).toEqual(['d1', 'd2', 'd3', 'd4']);
  expect(needed).toBe(1);
});

it('finds none for the loser of a finished game', () => {
  const won = after('2', 'a1 b1 a2');
  expect(shortestPath(won, 'first').needed).toBe(0);
  expect(shortestPath(won, 'second')).toBeNull();
});
