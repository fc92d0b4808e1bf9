// Muon for the convolutions, and Adam for the biases and the heads.
//
// Muon steps along the orthogonal matrix nearest to the momentum, so that rare directions of the
// gradient learn as fast as common ones. It needs fewer samples than Adam, and samples are dear.
import { CHANNELS } from '../../src/games/hex/engine/wasm/weights.js';
import { CONVOLUTIONS, PARAMETER_COUNT, POLICY } from './parameters.js';

export interface OptimiserState {
  steps: number;
  readonly momentum: Float32Array;
  readonly squares: Float32Array;
}

/** A layer's weights are a tall matrix, with a column for each output. */
const COLUMNS = CHANNELS;
const MUON_RATE = 0.015;
const ADAM_RATE = 0.004;
const WEIGHT_DECAY = 0.02;
const MOMENTUM = 0.9;
const SQUARES_MOMENTUM = 0.99;
/** The quintic Newton–Schulz iteration from Keller Jordan's description of Muon. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ITERATIONS = 5;

export function newOptimiserState(): OptimiserState {
  const zeros = (): Float32Array => new Float32Array(PARAMETER_COUNT);
  return { steps: 0, momentum: zeros(), squares: zeros() };
}

/** `right` is square. */
function multiply(left: Float64Array, right: Float64Array): Float64Array {
  const product = new Float64Array(left.length);
  for (let row = 0; row < left.length; row += COLUMNS) {
    for (let column = 0; column < COLUMNS; column++) {
      let sum = 0;
      for (let inner = 0; inner < COLUMNS; inner++) {
        sum += left[row + inner] * right[inner * COLUMNS + column];
      }
      product[row + column] = sum;
    }
  }
  return product;
}

function gramOf(matrix: Float64Array): Float64Array {
  const gram = new Float64Array(COLUMNS ** 2);
  for (let first = 0; first < COLUMNS; first++) {
    for (let second = first; second < COLUMNS; second++) {
      let sum = 0;
      for (let row = 0; row < matrix.length; row += COLUMNS) {
        sum += matrix[row + first] * matrix[row + second];
      }
      gram[first * COLUMNS + second] = gram[second * COLUMNS + first] = sum;
    }
  }
  return gram;
}

/** Brings a tall matrix's singular values near 1. The iteration runs on its small Gram matrix. */
export function orthogonalise(matrix: Float64Array): Float64Array {
  const squaredNorm = matrix.reduce((sum, value) => sum + value * value, 1e-30);
  let gram = gramOf(matrix).map((value) => value / squaredNorm) as Float64Array;
  let whitening: Float64Array = new Float64Array(COLUMNS ** 2);
  for (let at = 0; at < gram.length; at += COLUMNS + 1) whitening[at] = squaredNorm ** -0.5;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const factor = multiply(gram, gram);
    for (let at = 0; at < gram.length; at++) factor[at] = QUINTIC * factor[at] + CUBIC * gram[at];
    for (let at = 0; at < gram.length; at += COLUMNS + 1) factor[at] += LINEAR;
    whitening = multiply(whitening, factor);
    gram = multiply(multiply(factor, gram), factor);
  }
  return multiply(matrix, whitening);
}

/** One step down `gradient`, at `pace` times the full learning rates. */
export function descend(
  parameters: Float32Array,
  gradient: Float32Array,
  state: OptimiserState,
  pace: number,
): void {
  const { momentum, squares } = state;
  const steps = ++state.steps;
  for (let at = 0; at < PARAMETER_COUNT; at++) {
    momentum[at] += (1 - MOMENTUM) * (gradient[at] - momentum[at]);
  }
  const adam = (from: number, to: number): void => {
    for (let at = from; at < to; at++) {
      squares[at] += (1 - SQUARES_MOMENTUM) * (gradient[at] ** 2 - squares[at]);
      const scale = Math.sqrt(squares[at] / (1 - SQUARES_MOMENTUM ** steps)) + 1e-6;
      parameters[at] -= pace * ADAM_RATE * (momentum[at] / scale + WEIGHT_DECAY * parameters[at]);
    }
  };
  for (const { start, biases } of CONVOLUTIONS) {
    const ahead = new Float64Array(biases - start);
    for (let at = start; at < biases; at++) {
      ahead[at - start] = MOMENTUM * momentum[at] + (1 - MOMENTUM) * gradient[at];
    }
    const direction = orthogonalise(ahead);
    for (let at = start; at < biases; at++) {
      parameters[at] -= pace * MUON_RATE * (direction[at - start] + WEIGHT_DECAY * parameters[at]);
    }
    adam(biases, biases + CHANNELS);
  }
  adam(POLICY, PARAMETER_COUNT);
}
