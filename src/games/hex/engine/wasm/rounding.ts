// The network's weights as the engines use them. Each convolution but the first sums in int16, whose
// bits its inputs and its weights must share, so both are rounded more coarsely than the file is.
import { layoutOf, parseWeights, TAPS, WEIGHT_ONE } from './weights.js';
import type { Layout, Matrix } from './weights.js';

/** A plane's largest value is rounded to this. More levels would leave the weights too coarse. */
export const LEVELS = 112;
/** A level of this size is skipped like a zero: it costs as much as any other, and says little. */
export const FAINT = 1;
/** A level of 2 is raised to this, to make up for the faint ones. Else every win rate would shrink. */
export const LEAST_LEVEL = 3;
/** The int16 that stands for a sum of zero. The ReLU drops what is less, so that needs less room. */
export const ZERO = -20480;
/**
 * A sum seldom exceeds so many times the largest input times the length of the longest column of
 * weights. One that does is cut off, which with less room skews the values of open boards.
 */
const GAIN = 1.5;
const CARRIED_SHARE = 0.7;
const INT16_MAX = 2 ** 15 - 1;

export interface RoundedNetwork {
  readonly plan: string;
  readonly layout: Layout;
  /** As in the file, but the convolutions are in their `units`, and the heads are [head][channel]. */
  readonly weights: Int16Array;
  /** For each convolution, what a weight of 1 is worth. */
  readonly units: Float32Array;
}

export function partOf(weights: Int16Array, { start, rows, columns }: Matrix): Int16Array {
  return weights.subarray(start, start + rows * columns);
}

/** The finest step that leaves room for a convolution's sums, and for each single product. */
function stepFor(matrix: Int16Array, columns: number): number {
  const squares = new Float64Array(columns);
  let largest = 1;
  for (let at = 0; at < matrix.length; at++) {
    squares[at % columns] += matrix[at] ** 2;
    largest = Math.max(largest, Math.abs(matrix[at]));
  }
  return Math.max(
    (GAIN * LEVELS * Math.sqrt(Math.max(...squares))) / (INT16_MAX - ZERO),
    largest / (Math.floor(INT16_MAX / LEVELS) - 1),
  );
}

/** In place. Nearby cells have like inputs, so an error partly cancels if the next tap makes it up. */
function round(matrix: Int16Array, step: number): void {
  const tapLength = matrix.length / TAPS;
  for (let first = 0; first < tapLength; first++) {
    for (let at = first, owed = 0; at < matrix.length; at += tapLength) {
      const wanted = matrix[at] / step + CARRIED_SHARE * owed;
      matrix[at] = Math.round(wanted);
      owed = wanted - matrix[at];
    }
  }
}

export function roundNetwork(file: Uint8Array): RoundedNetwork {
  const { shape, weights } = parseWeights(file);
  const layout = layoutOf(shape);
  const units = Float32Array.from(layout.convolutions, (layer, index) => {
    if (index === 0) return 1 / WEIGHT_ONE;
    const matrix = partOf(weights, layer.weights);
    const step = stepFor(matrix, shape.channels);
    round(matrix, step);
    return step / WEIGHT_ONE;
  });
  const { rows, columns } = layout.heads.weights;
  const heads = partOf(weights, layout.heads.weights);
  heads.set(heads.map((_, at) => heads[(at % rows) * columns + Math.floor(at / rows)]));
  return { plan: shape.plan, layout, weights, units };
}
