// The network's file. `rounding.ts` makes it ready for the engines.
//
//     header   "HEXN", then version, channels and layers as uint32, then the plan, in 64 bytes
//     weights  int16 matrices, row by row, in the order of `layoutOf`
import { ResourceError } from '../../../../base/errors.js';

/** The engine's own network. */
export const NETWORK = new URL('./network.bin', import.meta.url);

export const FEATURES = 24;
export const TAPS = 7;
const HIDDEN = 32;
const HEAD_CHANNELS = 8;
/** The integers that stand for a feature of 1, and for a weight of 1. */
export const FEATURE_ONE = 256;
export const WEIGHT_ONE = 2048;

export const HEADER_BYTES = 64;
const MAX_WEIGHTS_BYTES = 4 * 2 ** 20;
const MAX_CHANNELS = 128;
const MAGIC = 0x4e584548;
const VERSION = 2;
const PLAN_OFFSET = 16;

export interface Shape {
  /** A multiple of 32. */
  readonly channels: number;
  /**
   * A letter a convolution: `n` reads a cell's neighbours, and `b` the far ends of its bridges. A
   * capital also takes its biases from a summary of the whole board.
   */
  readonly plan: string;
}

/** `start` counts weights. A row belongs to an input, and a column to an output. */
export interface Matrix {
  readonly start: number;
  readonly rows: number;
  readonly columns: number;
}

export interface Layer {
  /** The rows of `weights` are [tap][input]. */
  readonly inputs: number;
  readonly weights: Matrix;
  /** The rows are those of a summary (assembly/hex/network/summary.ts), or only its first. */
  readonly biases: Matrix;
}

export interface Layout {
  readonly convolutions: readonly Layer[];
  readonly heads: Layer;
  readonly hidden: Matrix;
  readonly value: Matrix;
  readonly count: number;
}

export function layoutOf({ channels, plan }: Shape): Layout {
  let count = 0;
  const matrix = (rows: number, columns: number): Matrix => {
    count += rows * columns;
    return { start: count - rows * columns, rows, columns };
  };
  const layer = (taps: number, inputs: number, outputs: number, pools: boolean): Layer => ({
    inputs,
    weights: matrix(taps * inputs, outputs),
    biases: matrix(pools ? 2 + 2 * inputs : 1, outputs),
  });
  const convolutions = [...plan].map((letter, index) =>
    layer(TAPS, index === 0 ? FEATURES : channels, channels, /[NB]/.test(letter)),
  );
  const heads = layer(1, channels, HEAD_CHANNELS, true);
  const hidden = matrix(heads.biases.rows, HIDDEN);
  const value = matrix(HIDDEN, 1);
  return { convolutions, heads, hidden, value, count };
}

function fileBytesOf(shape: Shape): number {
  return HEADER_BYTES + 2 * layoutOf(shape).count;
}

/** Whether the core can run a network of this shape. */
export function isRunnable(shape: Shape): boolean {
  const { channels, plan } = shape;
  const wide = channels % 32 === 0 && channels >= FEATURES && channels <= MAX_CHANNELS;
  const deep = /^n[nbNB]*$/.test(plan) && plan.length <= HEADER_BYTES - PLAN_OFFSET;
  return wide && deep && fileBytesOf(shape) <= MAX_WEIGHTS_BYTES;
}

export function makeWeights(shape: Shape, weights: Int16Array): Uint8Array {
  const file = new Uint8Array(fileBytesOf(shape));
  new Uint32Array(file.buffer, 0, 4).set([MAGIC, VERSION, shape.channels, shape.plan.length]);
  file.set(new TextEncoder().encode(shape.plan), PLAN_OFFSET);
  new Int16Array(file.buffer, HEADER_BYTES).set(weights);
  return file;
}

export function parseWeights(file: Uint8Array): { shape: Shape; weights: Int16Array } {
  const bytes = new Uint8Array(file);
  if (bytes.length > HEADER_BYTES) {
    const [magic, version, channels, layers] = new Uint32Array(bytes.buffer, 0, 4);
    const plan = new TextDecoder().decode(bytes.subarray(PLAN_OFFSET, PLAN_OFFSET + layers));
    const shape = { channels, plan };
    const known = magic === MAGIC && version === VERSION && isRunnable(shape);
    if (known && bytes.length === fileBytesOf(shape)) {
      return { shape, weights: new Int16Array(bytes.buffer, HEADER_BYTES) };
    }
  }
  throw new ResourceError(`the Hex network's file is damaged, or is not of version ${VERSION}`);
}
