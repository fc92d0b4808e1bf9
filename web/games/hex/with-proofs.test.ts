import { expect, it } from 'vitest';
import { withProofs } from './with-proofs.js';

const line = (move) => ({ move, winRate: 0.6, pv: [move], proven: null });
const analysis = { bestMove: 'a1', lines: [line('a1'), line('b2')], proven: null, moves: [] };
const results = ({ lines }) => lines.map(({ move, proven }) => `${move} ${proven?.result}`);

it('puts a proven win first, and leaves undecided moves as estimates', () => {
  const solution = { winner: 'black', bestMove: 'c3', decided: { a1: 'loss' } };
  const proven = withProofs(analysis, solution, 'first');
  expect(results(proven)).toEqual(['c3 win', 'a1 loss', 'b2 undefined']);
  expect(proven).toMatchObject({ bestMove: 'c3', proven: { result: 'win' } });
});

it('marks every move of a lost position', () => {
  const lost = withProofs(analysis, { winner: 'black', bestMove: 'b2' }, 'second');
  expect(results(lost)).toEqual(['a1 loss', 'b2 loss']);
});

it('changes nothing without a winner', () => {
  expect(withProofs(analysis, { winner: null, bestMove: 'b2' }, 'first')).toBe(analysis);
});
