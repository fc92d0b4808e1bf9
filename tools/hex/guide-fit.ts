// Fits the network of assembly/hex/solver/guide.ts by Adam, to predict which move a proof uses.
import { shuffled } from '../../src/base/random.js';

export interface Example {
  /** The features of each candidate move. */
  readonly moves: Float32Array[];
  /** The index of the move that won, or -1 if the position was lost. */
  winner: number;
}

const BATCH_SIZE = 32;
const LEARNING_RATE = 0.01;
const WEIGHT_DECAY = 0.01;
const [MEAN_DECAY, VARIANCE_DECAY, EPSILON] = [0.9, 0.999, 1e-6];
const FIRST_WEIGHT_RANGE = 0.4;

export class Guide {
  /** Rows of `units`: one for each feature, the biases, then the output weights. */
  readonly weights: Float64Array;
  private readonly gradient: Float64Array;

  constructor(
    private readonly features: number,
    private readonly units: number,
    private readonly random: () => number,
  ) {
    const length = (features + 2) * units;
    this.weights = Float64Array.from({ length }, () => (random() - 0.5) * FIRST_WEIGHT_RANGE);
    this.gradient = new Float64Array(length);
  }

  /** The mean cross-entropy, over each example's moves and "none of them". */
  loss(examples: readonly Example[]): number {
    const total = examples.reduce((sum, example) => sum + this.backPropagate(example), 0);
    this.gradient.fill(0);
    return total / examples.length;
  }

  fit(examples: readonly Example[], epochs: number): void {
    const { weights, gradient } = this;
    const means = new Float64Array(weights.length);
    const variances = new Float64Array(weights.length);
    let seen = 0;
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const example of shuffled(examples, this.random)) {
        this.backPropagate(example);
        if (++seen % BATCH_SIZE !== 0) continue;
        const rate = LEARNING_RATE * (1 - seen / (epochs * examples.length));
        gradient.forEach((slope, index) => {
          means[index] += (1 - MEAN_DECAY) * (slope - means[index]);
          variances[index] += (1 - VARIANCE_DECAY) * (slope ** 2 - variances[index]);
          const step = means[index] / (Math.sqrt(variances[index]) + EPSILON);
          weights[index] -= rate * (step + WEIGHT_DECAY * weights[index]);
        });
        gradient.fill(0);
      }
    }
  }

  private activations(move: Float32Array): number[] {
    const { weights, features, units } = this;
    const active = [];
    for (let unit = 0; unit < units; unit++) {
      let sum = weights[features * units + unit];
      for (let feature = 0; feature < features; feature++) {
        sum += move[feature] * weights[feature * units + unit];
      }
      active.push(Math.max(sum, 0));
    }
    return active;
  }

  /** Adds to the gradient, and returns the example's loss. */
  private backPropagate({ moves, winner }: Example): number {
    const { weights, gradient, features, units } = this;
    const outputs = (features + 1) * units;
    const activations = moves.map((move) => this.activations(move));
    const odds = activations.map((active) =>
      Math.exp(active.reduce((sum, value, unit) => sum + value * weights[outputs + unit], 0)),
    );
    const total = odds.reduce((sum, value) => sum + value, 1);

    moves.forEach((move, index) => {
      const error = odds[index] / total - Number(index === winner);
      activations[index].forEach((value, unit) => {
        if (value === 0) return;
        const slope = error * weights[outputs + unit];
        gradient[outputs + unit] += error * value;
        gradient[features * units + unit] += slope;
        for (let feature = 0; feature < features; feature++) {
          gradient[feature * units + unit] += slope * move[feature];
        }
      });
    });
    return -Math.log((odds[winner] ?? 1) / total);
  }

  /** The text of assembly/hex/solver/guide-weights.ts. */
  toModule(): string {
    const numbers = Array.from(this.weights, (weight) => weight.toFixed(3).padStart(6));
    const lines = [];
    for (let at = 0; at < numbers.length; at += this.units / 2) {
      lines.push(`  ${numbers.slice(at, at + this.units / 2).join(', ')},`);
    }
    return `// Written by tools/hex/train-guide.ts: do not edit. Two lines are one row of guide.ts.
// prettier-ignore
export const GUIDE_WEIGHTS = memory.data<f32>([
${lines.join('\n')}
]);
`;
  }
}
