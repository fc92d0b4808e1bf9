// Usage: node dist/tools/hex/train-guide.js GAMES SEED > guide-weights.ts
import { GuideTraining } from './guide-training.js';

const GAMES_A_REPORT = 100;
const NUMBERS_A_LINE = 16;

const [games = 2000, seed = 1] = process.argv.slice(2).map(Number);
const training = await GuideTraining.open(seed);
let [played, losses] = [0, 0];
for await (const loss of training.run(games)) {
  losses += loss;
  if (++played % GAMES_A_REPORT !== 0) continue;
  console.error(`${played} games: loss ${(losses / GAMES_A_REPORT).toFixed(3)}`);
  losses = 0;
}
training.close();

const numbers = Array.from(training.weights, (weight) => Number(weight.toFixed(2)));
console.log(`// Written by tools/hex/train-guide.ts: do not edit. Two lines are one row of guide.ts.
// prettier-ignore
export const GUIDE_WEIGHTS = memory.data<f32>([`);
while (numbers.length > 0) console.log(`  ${numbers.splice(0, NUMBERS_A_LINE).join(',')},`);
console.log(']);');
