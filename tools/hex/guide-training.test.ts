import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { GuideTraining } from './guide-training.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The loss on the last of the same games, for random weights that keep what they learn or not. */
async function lateLoss({ forgets }) {
  const random = seededRandom(1);
  const training = await GuideTraining.open(1);
  const first = training.weights.map(() => (random() - 0.5) / 2);
  training.weights.set(first);
  const losses = [];
  for await (const loss of training.run(24)) {
    losses.push(loss);
    if (forgets) training.weights.set(first);
  }
  training.close();
  return mean(losses.slice(-12));
}

test('a guide of random weights learns from the proofs of a few games', async () => {
  const untaught = await lateLoss({ forgets: true });
  expect(await lateLoss({ forgets: false })).toBeLessThan(0.6 * untaught);
});
