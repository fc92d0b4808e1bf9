import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { MAX_RINGS_DIGITS } from '../../../base/limits.js';
import { rings } from './game.js';
import { anyRules } from '../testing/reference.js';

const after = (text, moves) => playMoves(rings, rings.parsePosition(text), moves);

it('lists the moves in the order of the move table', () => {
  expect(rings.legalMoves(rings.start())).toEqual(['11', '21', '22', '31', '32', '33', '4']);
  expect(rings.legalMoves(rings.parsePosition('0 1 2'))).toEqual(['21', '31', '32', '4']);
});

it('takes from every pile that is not empty', () => {
  expect(rings.formatPosition(after('0 1 2', '4'))).toBe('0 0 1 frodo');
});

it('ends when there is no move, which wins under misère', () => {
  expect(rings.outcome(after('1 1 1', '4')).winner).toBe('first');
  expect(rings.outcome(after('1 1 1 misère', '4')).winner).toBe('second');
  expect(rings.outcome(after('1 1 3 takes=2//2 no-all-piles', '32')).winner).toBe('first');
});

it('reads back every position that it writes', () => {
  const pile = fc.bigInt(0n, 10n ** 40n);
  const toMove = fc.constantFrom('first', 'second');
  const anyPosition = fc.record({ piles: fc.tuple(pile, pile, pile), toMove, rules: anyRules });
  const property = fc.property(anyPosition, (position) => {
    expect(rings.parsePosition(rings.formatPosition(position))).toEqual(position);
  });
  fc.assert(property, { seed: 5 });
});

it.each(['(3, 4, 5)', '3x4x5', '3 × 4 × 5', ' 3\t4 5 Bilbo\r\n', '3 4 5 takes=1/2,1/1-3'])(
  'reads %j',
  (text) => expect(rings.formatPosition(rings.parsePosition(text))).toBe('3 4 5'),
);

it.each([
  ['3 4', 'three piles'],
  ['3 -4 5', 'a whole number from 0 up, not "-4"'],
  ['3 4 5 sam', '"sam" is no rule'],
  ['3 4 5 takes=1/2', 'three lists'],
  ['3 4 5 takes=1/0/3', 'the takes of pile 2 must be numbers from 1 to 99'],
  ['3 4 5 takes=1/2/1-11', 'pile 3 may have at most 10'],
])('refuses %j', (text, cause) => expect(() => rings.parsePosition(text)).toThrow(cause));

it('refuses piles that are too long or no bigints', () => {
  const limit = 10n ** BigInt(MAX_RINGS_DIGITS);
  const check = (piles) => () => rings.checkPosition({ ...rings.start(), piles });
  expect(check([limit - 1n, 0n, 0n])).not.toThrow();
  expect(check([limit, 0n, 0n])).toThrow('at most 100,000 digits');
  expect(check([1, 2, 3])).toThrow('three bigints');
});

it('offers the legal moves after an illegal one', () => {
  expect(() => after('0 0 1', '33')).toThrow('choose 31 (1 from pile 3), 4 (1 from every pile)');
});
