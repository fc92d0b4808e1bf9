import { expect, it } from 'vitest';
import { chooseSquare } from './hops.js';

function click(moves, ...squares) {
  return squares.reduce(({ hops }, square) => chooseSquare(moves, hops, square), { hops: [] });
}

const FORK = ['1x10x17x26', '1x10x19x26', '2x9x18x25'];

it('takes a jump hop by hop', () => {
  expect(click(FORK, 1, 10)).toEqual({ hops: [1, 10] });
  expect(click(FORK, 1, 10, 19, 26).move).toBe('1x10x19x26');
});

it('takes the last square alone only where one move ends there', () => {
  expect(click(FORK, 2, 25).move).toBe('2x9x18x25');
  expect(click(FORK, 25).move).toBe('2x9x18x25');
  expect(click(FORK, 1, 26)).toEqual({ hops: [] });
});

it('changes to another piece, or puts the piece down', () => {
  expect(click(FORK, 1, 10, 2)).toEqual({ hops: [2] });
  expect(click(FORK, 1, 1)).toEqual({ hops: [] });
});

it('lets a king end where it began', () => {
  const round = ['2x9x18x11x2', '2x11x18x9x2'];
  expect(click(round, 2, 2)).toEqual({ hops: [] });
  expect(click(round, 2, 11, 18, 9, 2).move).toBe('2x11x18x9x2');
});
