import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { GuideTraining } from './guide-training.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('a guide of random weights learns from the proofs of a few games', async () => {
  const random = seededRandom(1);
  const training = await GuideTraining.open(1);
  training.weights.set(training.weights.map(() => (random() - 0.5) / 2));
  const losses = [];
  for await (const loss of training.run(12)) losses.push(loss);
  training.close();
  expect(mean(losses.slice(-6))).toBeLessThan(0.6 * losses[0]);
});
