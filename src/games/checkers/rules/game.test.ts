import { expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { BALLOTS, openingName, TOURNAMENT_BALLOTS } from './ballots.js';
import { checkers, moveDetails } from './game.js';

const after = (moves, fen = undefined) => playMoves(checkers, checkers.start({ fen }), moves);
const fenAfter = (moves, fen) => checkers.formatPosition(after(moves, fen));

function perft(position, depth) {
  const moves = checkers.legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(checkers.play(position, move), depth - 1), 0);
}

test('the moves from the start count as in OEIS A133046', () => {
  expect([1, 2, 6].map((depth) => perft(checkers.start(), depth))).toEqual([7, 49, 36768]);
});

test('a king may jump in a circle, either way round', () => {
  const fen = 'B:W6,7,14,15:BK2';
  expect(checkers.legalMoves(after('', fen))).toEqual(['2x9x18x11x2', '2x11x18x9x2']);
  expect(fenAfter('2x9x18x11x2', fen)).toBe('W:W:BK2');
  expect(moveDetails('2x9x18x11x2')).toEqual({ path: [2, 9, 18, 11, 2], captured: [6, 14, 15, 7] });
});

test('being crowned ends a jump', () => {
  expect(fenAfter('22x31', 'B:W26,27:B22')).toBe('W:W27:BK31');
});

test.each([
  ['11-15 22-18 9-13', undefined, /must capture, by 15x22/],
  ['13-9', 'B:W30:B13', /can go only to 17/],
  ['21-17', undefined, /Black has no piece on 21/],
  ['9-33', undefined, /no square 33/],
  ['e3-d4', undefined, /is no move/],
  ['2x18', 'B:W6,7,14,15:B2', /ambiguous: it may be 2x9x18 or 2x11x18/],
])('%j is refused', (moves, fen, message) => {
  expect(() => after(moves, fen)).toThrow(message);
});

test('the third occurrence of a position draws', () => {
  const shuffle = '1-5 32-28 5-1 28-32 ';
  expect(checkers.outcome(after(shuffle, 'B:WK32:BK1'))).toBeNull();
  expect(checkers.outcome(after(shuffle.repeat(2), 'B:WK32:BK1'))).toEqual({
    winner: null,
    reason: 'repetition',
  });
});

test('forty quiet moves each draw, and a move of a man counts anew', () => {
  // Tours of ten and eight squares bring the first position back only at the fortieth move.
  const tour = (squares, step) =>
    `${squares[step % squares.length]}-${squares[(step + 1) % squares.length]}`;
  const moves = Array.from({ length: 40 }, (_, step) => [
    tour([1, 5, 9, 13, 17, 14, 10, 7, 2, 6], step),
    tour([32, 28, 24, 20, 16, 19, 23, 27], step),
  ]).flat();
  const fen = 'B:WK32,29:BK1,4';
  expect(checkers.outcome(after(moves.slice(0, 79), fen))).toBeNull();
  expect(checkers.outcome(after(moves, fen))).toEqual({ winner: null, reason: '40-move rule' });
  expect(checkers.outcome(after([...moves.slice(0, 79), '29-25'], fen))).toBeNull();
});

test.each([
  'W:W21-23,K3:B1,K31',
  'w:bk31,01:w23,22,21,k3.',
  ' W : W 21–23, K 3 : B 1, K31 ',
  '[FEN "W:WK3,21,22,23:B1,K31:H0:F12"]',
])('the FEN %j is read', (fen) => {
  expect(fenAfter('', fen)).toBe('W:WK3,21,22,23:B1,K31');
});

test.each([
  ['B:W1:B5', /uncrowned man on 1/],
  ['B:W9:B9', /square 9 twice/],
  ['B:W9 10:B1', /is no square/],
  ['B:W5-20:B1', /16 pieces/],
  ['W:W31-50:B1-20', /international/],
  ['W:We3:Bd6', /Russian/],
  ['B:W21', /is no FEN/],
])('the FEN %j is refused', (fen, message) => {
  expect(() => checkers.parsePosition(fen)).toThrow(message);
});

test('the ballots are legal and lead to different positions', () => {
  expect([BALLOTS.length, TOURNAMENT_BALLOTS.length]).toEqual([174, 156]);
  expect(new Set(BALLOTS.map(({ moves }) => fenAfter(moves, undefined))).size).toBe(174);
  expect(openingName(['9-13', '22-18', '6-9', '25-22'])).toBe('Ballot 5: Dreaded Edinburgh');
  expect(openingName(['9-13'])).toBeNull();
  expect(openingName(['11-16', '22-17', '16-19'])).toBe(openingName(['11-15', '22-17', '15-19']));
  expect(new Set(BALLOTS.map(({ moves }) => openingName(moves))).size).toBe(BALLOTS.length);
});
