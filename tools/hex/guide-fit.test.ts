import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { Guide } from './guide-fit.js';

test('the guide learns which move wins, and when none does', () => {
  const random = seededRandom(1);
  const examples = Array.from({ length: 2000 }, () => {
    const moves = Array.from({ length: 3 }, () => Float32Array.of(random(), random()));
    const best = Math.max(...moves.map(([strength]) => strength));
    return { moves, winner: best < 0.7 ? -1 : moves.findIndex(([strength]) => strength === best) };
  });
  const guide = new Guide(2, 8, random);
  const before = guide.loss(examples.slice(0, 200));
  guide.fit(examples.slice(200), 10);
  expect(guide.loss(examples.slice(0, 200))).toBeLessThan(before / 3);
});
