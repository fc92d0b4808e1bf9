import { expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { cellsWith, hex, neighbours, winningChain } from './game.js';
import { BLACK, cellName, WHITE } from './position.js';

const after = (moves, setup = {}) => playMoves(hex, hex.start({ size: '3', ...setup }), moves);

test('a cell has 2 neighbours at an acute corner, 3 at an obtuse one, 4 on the rim, 6 inside', () => {
  const board = { columns: 3, rows: 3 };
  const degrees = hex.start({ size: '3' }).cells.map((_, cell) => neighbours(board, cell).length);
  expect(degrees).toEqual([2, 4, 3, 4, 6, 4, 3, 4, 2]);
});

test('Black joins the rows and White the columns, along the short diagonal only', () => {
  const chain = winningChain(after('c1 a1 b2 b1 a3'));
  expect(chain.cells.map((cell) => cellName(3, cell))).toEqual(['c1', 'b2', 'a3']);
  expect(hex.outcome(after('a1 c1 b2 c2 c3'))).toBeNull();
  expect(hex.outcome(after('a1 a2 b1 b2 c1 c2'))).toEqual({
    winner: 'second',
    reason: 'connection',
  });
  expect(hex.legalMoves(after('a1', { size: '1', swap: true }))).toEqual([]);
});

test('swap-pieces mirrors the stone, and swap-sides leaves White to move', () => {
  const pieces = after('b1 swap', { swap: true });
  expect([cellsWith(pieces, BLACK), cellsWith(pieces, WHITE), pieces.toMove]).toEqual([
    [],
    ['a2'],
    'first',
  ]);
  expect(after('b1 swap-sides', { swap: true })).toEqual(after('b1'));
});

test('one swap is on offer, as the second move only', () => {
  const swaps = (moves, setup) =>
    hex.legalMoves(after(moves, setup)).filter((move) => move.length > 3);
  expect(swaps('a1', { swap: true })).toEqual(['swap-pieces']);
  expect(swaps('a1', { swap: true, size: '3x4' })).toEqual(['swap-sides']);
  for (const moves of ['', 'a1 b1', 'a1 swap', 'pass a1'])
    expect(swaps(moves, { swap: true })).toEqual([]);
  expect(swaps('a1', {})).toEqual([]);
});

test.each([
  ['a1 A1', {}, /a1 is occupied/],
  ['d1', {}, /off the 3×3 board/],
  ['a0', {}, /off the 3×3 board/],
  ['11', {}, /is no cell/],
  ['a1 swap', {}, /pie rule/],
  ['a1 swap-pieces', { swap: true, size: '3x4' }, /square board/],
  ['resign a1', {}, /after the end/],
  ['', { size: '20' }, /1 to 19/],
])('%j is refused', (moves, setup, message) => {
  expect(() => after(moves, setup)).toThrow(message);
});

test.each([
  ['a1 b2', { size: '3x5' }, 'https://hexworld.org/board/#3x5c1,a1b2'],
  ['a1', { swap: true }, '(;FF[4]GM[11]CA[UTF-8]SZ[3]AB[a1]PIE[1]PL[W])'],
  ['b1 swap', { swap: true }, '(;FF[4]GM[11]CA[UTF-8]SZ[3]AW[a2]PL[B])'],
  ['a1 forfeit', {}, '(;FF[4]GM[11]CA[UTF-8]SZ[3]AB[a1]PL[W];W[resign])'],
])('the position after %j is one line that reads back', (moves, setup, text) => {
  expect(hex.formatPosition(after(moves, setup))).toBe(text);
  expect(hex.parsePosition(text)).toEqual(after(moves, setup));
});

test('a value that is no position is refused', () => {
  const good = after('a1 b1');
  const changes = [{ columns: 4 }, { cells: new Array(9) }, { toMove: 'black' }, { swap: true }];
  hex.checkPosition(good);
  for (const bad of [null, ...changes.map((change) => ({ ...good, ...change }))]) {
    expect(() => hex.checkPosition(bad)).toThrow(expect.objectContaining({ name: 'InputError' }));
  }
});
