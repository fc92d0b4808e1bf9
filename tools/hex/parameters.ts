// The network's parameters as one array of floats: their layout, first values and int16 file.
import {
  ACTIVATION_ONE,
  CHANNELS,
  FEATURES,
  HEADER,
  HIDDEN,
  LAYERS,
  POOLED,
  TAPS,
  WEIGHT_ONE,
  weightsIn,
} from '../../src/games/hex/engine/wasm/weights.js';

/** A convolution: weights [tap][input][output] from `start`, then a bias an output. */
export interface Layer {
  readonly inputs: number;
  readonly start: number;
  readonly biases: number;
}

function layOutLayers(): Layer[] {
  let next = 0;
  return Array.from({ length: LAYERS }, (_, index) => {
    const inputs = index === 0 ? FEATURES : CHANNELS;
    const start = next;
    const biases = start + TAPS * inputs * CHANNELS;
    next = biases + CHANNELS;
    return { inputs, start, biases };
  });
}

export const CONVOLUTIONS = layOutLayers();
export const POLICY = CONVOLUTIONS[LAYERS - 1].biases + CHANNELS;
export const VALUE_HIDDEN = POLICY + CHANNELS;
export const VALUE_OUTPUT = VALUE_HIDDEN + POOLED * HIDDEN;
export const PARAMETER_COUNT = VALUE_OUTPUT + HIDDEN;

/** The input channel that says how often a cell decided a playout. */
const URGENCY = 12;
const URGENCY_WEIGHT = 3;

/**
 * Each layer begins close to passing its input on, which makes a plain stack as easy to train as a
 * residual one. So the untrained network already follows its playouts, and plays tolerably.
 */
export function initialParameters(random: () => number): Float32Array {
  const parameters = new Float32Array(PARAMETER_COUNT);
  const scatter = (from: number, to: number, spread: number): void => {
    for (let index = from; index < to; index++) parameters[index] = spread * (2 * random() - 1);
  };
  for (const { inputs, start, biases } of CONVOLUTIONS) {
    scatter(start, biases, 0.03);
    for (let channel = 0; channel < inputs; channel++)
      parameters[start + channel * (CHANNELS + 1)]++;
    parameters.fill(0.05, biases, biases + CHANNELS);
  }
  parameters[POLICY + URGENCY] = URGENCY_WEIGHT;
  scatter(VALUE_HIDDEN, VALUE_OUTPUT, 0.25);
  scatter(VALUE_OUTPUT, PARAMETER_COUNT, 0.02);
  return parameters;
}

function toInt16(weight: number): number {
  return Math.max(-32767, Math.min(32767, Math.round(weight * WEIGHT_ONE)));
}

/** The file interleaves each pair of inputs: where a layer's `index`th int16 comes from. */
function sourceOf(index: number): number {
  const row = 2 * Math.floor(index / (2 * CHANNELS)) + (index % 2);
  return row * CHANNELS + ((index >> 1) % CHANNELS);
}

/** The file that the engine loads (src/games/hex/engine/wasm/weights.ts). */
export function quantise(parameters: Float32Array): Uint8Array {
  const layers = CONVOLUTIONS.flatMap(({ start, biases }) => [
    Int16Array.from({ length: biases - start }, (_, index) =>
      toInt16(parameters[start + sourceOf(index)]),
    ),
    // The extra half makes the core's shift round to the nearest.
    Int32Array.from(parameters.subarray(biases, biases + CHANNELS), (bias) =>
      Math.round((bias * ACTIVATION_ONE + 0.5) * WEIGHT_ONE),
    ),
  ]);
  const policy = Int16Array.from(parameters.subarray(POLICY, VALUE_HIDDEN), toInt16);
  const parts = [HEADER, ...layers, policy, parameters.slice(VALUE_HIDDEN)];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer)));
}

/** The parameters that `quantise` turns into `file`. */
export function dequantise(file: Uint8Array): Float32Array {
  const { buffer } = Uint8Array.from(weightsIn(file));
  let at = 0;
  const next = (bytes: number): ArrayBuffer => buffer.slice(at, (at += bytes));
  const parameters = new Float32Array(PARAMETER_COUNT);
  for (const { start, biases } of CONVOLUTIONS) {
    new Int16Array(next(2 * (biases - start))).forEach((weight, index) => {
      parameters[start + sourceOf(index)] = weight / WEIGHT_ONE;
    });
    new Int32Array(next(4 * CHANNELS)).forEach((bias, index) => {
      parameters[biases + index] = (bias / WEIGHT_ONE - 0.5) / ACTIVATION_ONE;
    });
  }
  new Int16Array(next(2 * CHANNELS)).forEach((weight, index) => {
    parameters[POLICY + index] = weight / WEIGHT_ONE;
  });
  parameters.set(new Float32Array(buffer.slice(at)), VALUE_HIDDEN);
  return parameters;
}
