// Muon for the convolutions, and Adam for the biases and the heads.
//
// Muon steps along the orthogonal matrix nearest to the momentum, so that rare directions of the
// gradient learn as fast as common ones. It needs fewer samples than Adam, and samples are dear.
import { layoutOf, type Matrix } from '../../../src/games/hex/engine/wasm/weights.js';
import type { Parameters } from './parameters.js';

export interface OptimiserState {
  steps: number;
  readonly momentum: Float32Array;
  readonly squares: Float32Array;
}

const MUON_RATE = 0.002;
const ADAM_RATE = 0.001;
/** A summary's entries are large and alike, so a step on all of its weights goes a long way. */
const SUMMARY_RATE = 0.0003;
const WEIGHT_DECAY = 0.02;
const MOMENTUM = 0.9;
const SQUARES_MOMENTUM = 0.99;
/** The quintic Newton–Schulz iteration from Keller Jordan's description of Muon. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ITERATIONS = 5;

export function newOptimiserState({ values }: Parameters): OptimiserState {
  const zeros = (): Float32Array => new Float32Array(values.length);
  return { steps: 0, momentum: zeros(), squares: zeros() };
}

/** Each row of `left` times each row of `right`. Their rows are of this `length`, a multiple of 4. */
function multiplyRows(left: Float64Array, right: Float64Array, length: number): Float64Array {
  const product = new Float64Array((left.length / length) * (right.length / length));
  let at = 0;
  for (let row = 0; row < left.length; row += length) {
    for (let other = 0; other < right.length; other += 4 * length) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let inner = 0; inner < length; inner++) {
        const factor = left[row + inner];
        a += factor * right[other + inner];
        b += factor * right[other + length + inner];
        c += factor * right[other + 2 * length + inner];
        d += factor * right[other + 3 * length + inner];
      }
      product[at++] = a;
      product[at++] = b;
      product[at++] = c;
      product[at++] = d;
    }
  }
  return product;
}

/**
 * Brings a tall matrix's singular values near 1. The iteration runs on its small Gram matrix, and
 * every factor in it is symmetric.
 */
export function orthogonalise(matrix: Float64Array, columns: number): Float64Array {
  const rows = matrix.length / columns;
  const transposed = new Float64Array(matrix.length);
  let squaredNorm = 1e-30;
  for (let at = 0; at < matrix.length; at++) {
    transposed[(at % columns) * rows + Math.floor(at / columns)] = matrix[at];
    squaredNorm += matrix[at] ** 2;
  }
  let gram = multiplyRows(transposed, transposed, rows);
  for (let at = 0; at < gram.length; at++) gram[at] /= squaredNorm;
  let whitening: Float64Array = new Float64Array(columns ** 2);
  for (let at = 0; at < gram.length; at += columns + 1) whitening[at] = squaredNorm ** -0.5;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const factor = multiplyRows(gram, gram, columns);
    for (let at = 0; at < gram.length; at++) factor[at] = QUINTIC * factor[at] + CUBIC * gram[at];
    for (let at = 0; at < gram.length; at += columns + 1) factor[at] += LINEAR;
    whitening = multiplyRows(whitening, factor, columns);
    gram = multiplyRows(multiplyRows(factor, gram, columns), factor, columns);
  }
  return multiplyRows(matrix, whitening, columns);
}

/** One step down `gradient`, at `pace` times the full learning rates. */
export function descend(
  { shape, values }: Parameters,
  gradient: Float32Array,
  state: OptimiserState,
  pace: number,
): void {
  const { momentum, squares } = state;
  const debiasing = 1 / (1 - SQUARES_MOMENTUM ** ++state.steps);
  for (let at = 0; at < values.length; at++) {
    momentum[at] += (1 - MOMENTUM) * (gradient[at] - momentum[at]);
  }
  const adam = ({ start, rows, columns }: Matrix, rate: number): void => {
    for (let at = start; at < start + rows * columns; at++) {
      squares[at] += (1 - SQUARES_MOMENTUM) * (gradient[at] ** 2 - squares[at]);
      const scale = Math.sqrt(squares[at] * debiasing) + 1e-6;
      values[at] -= pace * rate * (momentum[at] / scale + WEIGHT_DECAY * values[at]);
    }
  };
  const muon = ({ start, rows, columns }: Matrix): void => {
    const ahead = new Float64Array(rows * columns);
    for (let at = start; at < start + ahead.length; at++) {
      ahead[at - start] = MOMENTUM * momentum[at] + (1 - MOMENTUM) * gradient[at];
    }
    const direction = orthogonalise(ahead, columns);
    for (let at = start; at < start + ahead.length; at++) {
      values[at] -= pace * MUON_RATE * (direction[at - start] + WEIGHT_DECAY * values[at]);
    }
  };
  const { convolutions, heads, hidden, value } = layoutOf(shape);
  for (const { weights, biases } of convolutions) {
    muon(weights);
    adam(biases, biases.rows > 1 ? SUMMARY_RATE : ADAM_RATE);
  }
  adam(heads.biases, SUMMARY_RATE);
  for (const matrix of [heads.weights, hidden, value]) adam(matrix, ADAM_RATE);
}
