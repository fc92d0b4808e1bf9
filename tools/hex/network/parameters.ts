// The network's weights as floats: from and to its file, and grown to a larger shape.
import { InputError, quote } from '../../../src/base/errors.js';
import {
  isRunnable,
  layoutOf,
  makeWeights,
  parseWeights,
  WEIGHT_ONE,
  type Layer,
  type Matrix,
  type Shape,
} from '../../../src/games/hex/engine/wasm/weights.js';

export interface Parameters {
  readonly shape: Shape;
  /** In the order of the file. */
  readonly values: Float32Array;
}

const INT16_MAX = 32767;
/** The size of a new channel's first weights. */
const SPREAD = 0.05;

export function quantise({ shape, values }: Parameters): Uint8Array {
  const weights = new Int16Array(values.length);
  for (let at = 0; at < values.length; at++) {
    weights[at] = Math.max(-INT16_MAX, Math.min(INT16_MAX, Math.round(values[at] * WEIGHT_ONE)));
  }
  return makeWeights(shape, weights);
}

export function dequantise(file: Uint8Array): Parameters {
  const { shape, weights } = parseWeights(file);
  return { shape, values: Float32Array.from(weights, (weight) => weight / WEIGHT_ONE) };
}

/** For each letter of `plan`, the layer of `old` that it carries on, or -1. A layer may begin to pool. */
function ancestorsIn(old: string, plan: string): number[] {
  let next = 0;
  const ancestors = [...plan].map((letter) =>
    letter === old[next] || letter.toLowerCase() === old[next] ? next++ : -1,
  );
  if (next < old.length) throw new InputError(`the plan ${plan} must hold ${old}, in that order`);
  return ancestors;
}

/**
 * A wider or deeper network that gives the same answers, so that nothing has to be learnt again. A
 * new layer passes its input on, and a new channel is heard by none of the old ones.
 */
export function grow(old: Parameters, shape: Shape, random: () => number): Parameters {
  const { channels } = old.shape;
  if (shape.channels < channels || !isRunnable(shape)) {
    throw new InputError(
      `a network cannot grow from ${channels} channels to ${shape.channels} and the plan ${quote(shape.plan)}`,
    );
  }
  const [from, to] = [layoutOf(old.shape), layoutOf(shape)];
  const values = new Float32Array(to.count);

  /** A matrix's rows are `fixed` ones, and then some blocks of a row an input. */
  const copy = (source: Matrix, target: Matrix, fixed: number, inputs: number[]): void => {
    for (let row = 0; row < source.rows; row++) {
      const block = Math.max(0, Math.floor((row - fixed) / inputs[0]));
      const start = source.start + row * source.columns;
      const moved = row + block * (inputs[1] - inputs[0]);
      const weights = old.values.subarray(start, start + source.columns);
      values.set(weights, target.start + moved * target.columns);
    }
  };
  const copyLayer = (source: Layer, target: Layer): void => {
    copy(source.weights, target.weights, 0, [source.inputs, target.inputs]);
    copy(source.biases, target.biases, 2, [source.inputs, target.inputs]);
  };

  ancestorsIn(old.shape.plan, shape.plan).forEach((ancestor, index) => {
    const layer = to.convolutions[index];
    const { start, rows, columns } = layer.weights;
    for (let row = 0; row < rows; row++) {
      for (let column = channels; column < columns; column++) {
        values[start + row * columns + column] = SPREAD * (2 * random() - 1);
      }
    }
    const firstPassed = ancestor < 0 ? 0 : channels;
    for (let channel = firstPassed; channel < layer.inputs; channel++) {
      values[start + channel * columns + channel]++;
    }
    if (ancestor >= 0) copyLayer(from.convolutions[ancestor], layer);
  });
  copyLayer(from.heads, to.heads);
  copy(from.hidden, to.hidden, 2, [channels, shape.channels]);
  copy(from.value, to.value, 0, [from.value.rows, to.value.rows]);
  return { shape, values };
}
