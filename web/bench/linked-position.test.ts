import { expect, it } from 'vitest';
import { workloadsOn } from '../../bench/own-position.js';
import { linkedPosition } from './linked-position.js';

it.each([
  ['http://localhost/#/checkers?fen=B:W29:B1&moves=1-5,29-25&ply=1&v=1', 'W:W29:B5', 'checkers'],
  ['http://localhost/#/hex?size=5&moves=c3,b2', 'https://hexworld.org/board/#5c1,c3b2', 'hex'],
  ['B:W29:B1', 'B:W29:B1', 'checkers'],
])('measures %s', (text, position, game) => {
  expect(linkedPosition(text)).toBe(position);
  expect(workloadsOn(position)[1].name).toBe(`${game}-search`);
});

it('refuses the link of a game that has no such workload', () => {
  expect(() => linkedPosition('#/rings?at=1,2,3')).toThrow('not to a game of checkers or Hex');
});
