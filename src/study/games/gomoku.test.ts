import { expect, it } from 'vitest';
import { studiedGomoku } from './gomoku.js';

const keyOf = (text) => studiedGomoku.keyOf(studiedGomoku.game.parsePosition(text));

it('has one key for a position, turned, mirrored or in the other colours', () => {
  const same = ['black=a2,h8 white=c1', 'black=n1,h8 white=o3', 'white=b1,h8 black=a3 move=black'];
  expect(new Set(same.map(keyOf)).size).toBe(1);
  const others = ['move=black', 'exact', 'row=4', 'size=16'].map((rule) => `${same[0]} ${rule}`);
  expect(new Set([same[0], ...others].map(keyOf)).size).toBe(5);
});
