import { expect, it } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { gomoku as game } from './game.js';
import { matchOpenings } from './openings.js';
import { cellName } from './position.js';
import { linesThroughCells } from './rows.js';
import { threatsOn } from './threats.js';

it.each([
  ['black=a1,b2,c3,d4,e5', 'first'],
  ['white=o1,n2,m3,l4,k5', 'second'],
  ['black=a1,a2,a3,a4,a5,a6', 'first'],
  ['exact black=a1,a2,a3,a4,a5,a6', undefined],
  ['exact black=a1,a2,a3,a4,a5,a6,b6,c6,d6,e6', 'first'],
  ['black=m1,n1,o1,a2,b2', undefined],
  ['size=3 row=3 black=a1,c1,a2,b3,c3 white=b1,b2,c2,a3', null],
])('judges %s', (text, winner) => {
  expect(game.outcome(game.parsePosition(text))?.winner).toBe(winner);
});

it.each([
  [{ size: '21' }, 'from 3 to 20'],
  [{ size: '15x19' }, 'must be square'],
  [{ size: 'big' }, 'a number from 3 to 20'],
  [{ row: 7 }, 'from 3 to 6'],
  [{ size: '4' }, 'a row of 5 does not fit on 4×4'],
])('refuses the set-up %o', (setup, cause) => {
  expect(() => game.start(setup)).toThrow(cause);
});

it.each([
  ['h8 H8', 'h8 is occupied'],
  ['p1', 'off the board: it runs from a1 to o15'],
  ['a0', 'off the board'],
  ['8h', 'is no cell'],
  ['a1 b1 a2 b2 a3 b3 a4 b4 a5 b5', 'after the end of the game'],
])('refuses the moves %s', (moves, cause) => {
  expect(() => playMoves(game, game.start(), moves)).toThrow(cause);
});

it.each([
  ['black=a1 white=a1', 'a1 has two stones'],
  ['size=9 size=9', 'size twice'],
  ['move=red', 'black or white'],
  ['row=3 black=a1,a2,a3 white=b1,b2,b3', 'both sides have three in a row'],
])('refuses the position %s', (text, cause) => {
  expect(() => game.parsePosition(text)).toThrow(cause);
});

it('counts the winning lines through each cell', () => {
  expect(linesThroughCells({ size: 3, row: 3 })).toEqual([3, 2, 3, 2, 4, 2, 3, 2, 3]);
  const counts = linesThroughCells({ size: 19, row: 5 });
  expect([counts[0], counts.filter((count) => count === 20).length]).toEqual([3, 121]);
});

it.each([
  ['black=g8,h8,i8', ['open three f8,j8']],
  ['black=g8,h8,j8', ['open three i8']],
  ['black=g8,h8,i8 white=e8,k8', []],
  ['black=g8,h8,i8 white=f8', []],
  ['black=g8,h8,i8,j8', ['four f8,k8']],
  ['white=a1,b2,d4,e5', ['four c3']],
  ['exact white=a1,b2,d4,e5,f6', []],
])('finds the threats of %s', (text, threats) => {
  const found = threatsOn(game.parsePosition(text));
  expect(found.map(({ kind, keys }) => `${kind} ${keys.map((key) => cellName(15, key))}`)).toEqual(
    threats,
  );
});

it('gives an opening and its mirror image one name', () => {
  const name = (moves) => game.customs.opening(game.start(), moves.split(' '));
  expect(name('h8 h9 i9')).toBe(name('h8 g8 g7'));
  expect(name('h8 h9 i9')).not.toBe(name('h8 h9 i8'));
});

it.each([{}, { size: '19' }, { size: '7', row: 4 }])('has match openings for %o', (setup) => {
  const start = game.start(setup);
  const ends = matchOpenings(start, 1).map((moves) => playMoves(game, start, moves));
  expect(new Set(ends.map(game.formatPosition)).size).toBeGreaterThan(45);
  expect(ends.filter(game.outcome)).toEqual([]);
});
