// The network's weights as floats, and the Adam optimiser that moves them.
import { MAN_VALUE } from '../evaluation/features';
import {
  BIAS_ROW,
  CONTEXT_OFFSET,
  FIRST_HEAD,
  HEAD_WEIGHTS,
  HIDDEN,
  HIDDEN_BITS,
  OUTPUT_BITS,
  OUTPUT_OFFSET,
  SUMS,
  SUM_BITS,
  WEIGHTS,
} from '../evaluation/layout';
import { clamp } from './kernels';
import { randomBelow } from './random';

/** Four arrays of this size follow one another: weights, gradients, and Adam's two averages. */
const ARRAY_SIZE: usize = WEIGHTS * sizeof<f32>();
export const PARAMETERS_SIZE: usize = 4 * ARRAY_SIZE;
export const PARAMETERS = memory.data(i32(PARAMETERS_SIZE), 64);
/** From a weight's address to its gradient's. */
export const TO_GRADIENT = ARRAY_SIZE;

/** Keeps the sums of 24 pieces within an int16. */
const WEIGHT_LIMIT: f32 = 4;
const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-4;
/** Added to every gradient, so that idle averages never sink to slow subnormal numbers. */
const GRADIENT_FLOOR: f32 = 1e-15;
const WEIGHT_DECAY: f32 = 0.01;

/** @inline */
export function parameterAt(index: i32): usize {
  assert(u32(index) < u32(WEIGHTS));
  return PARAMETERS + index * sizeof<f32>();
}

function randomWeight(reach: f32): f32 {
  return (f32(randomBelow(2001)) / 1000 - 1) * reach;
}

/** A start whose output is near zero, so that the first games are played on material. */
export function randomise(): void {
  memory.fill(PARAMETERS, 0, PARAMETERS_SIZE);
  for (let index = 0; index < (BIAS_ROW + 1) * SUMS; index++) {
    store<f32>(parameterAt(index), index < BIAS_ROW * SUMS ? randomWeight(0.15) : 0.2);
  }
  for (let index = 0; index < HEAD_WEIGHTS; index++) {
    const weight = randomWeight(index < CONTEXT_OFFSET ? 0.2 : 0.1);
    for (let at = FIRST_HEAD + index; at < WEIGHTS; at += HEAD_WEIGHTS) {
      store<f32>(parameterAt(at), weight);
    }
  }
}

/** @inline */
function blend(average: v128, latest: v128, decay: f32): v128 {
  return f32x4.add(latest, f32x4.mul(f32x4.splat(decay), f32x4.sub(average, latest)));
}

/** Moves every weight against its gradient, and clears the gradients. */
export function descend(rate: f32): void {
  for (let at = PARAMETERS; at < PARAMETERS + ARRAY_SIZE; at += 16) {
    const gradient = f32x4.add(v128.load(at + TO_GRADIENT), f32x4.splat(GRADIENT_FLOOR));
    const mean = blend(v128.load(at + 2 * ARRAY_SIZE), gradient, MOMENTUM);
    const square = f32x4.mul(gradient, gradient);
    const variance = blend(v128.load(at + 3 * ARRAY_SIZE), square, VARIANCE_DECAY);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON)));
    const decayed = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * WEIGHT_DECAY));
    const weight = f32x4.sub(decayed, f32x4.mul(step, f32x4.splat(rate)));
    v128.store(at, clamp(weight, -WEIGHT_LIMIT, WEIGHT_LIMIT));
    v128.store(at + TO_GRADIENT, f32x4.splat(0));
    v128.store(at + 2 * ARRAY_SIZE, mean);
    v128.store(at + 3 * ARRAY_SIZE, variance);
  }
}

/** The engine's integer for a weight of 1. */
function scaleOf(index: i32): f32 {
  if (index < FIRST_HEAD) return f32(1 << SUM_BITS);
  const isOutput = (index - FIRST_HEAD) % HEAD_WEIGHTS >= OUTPUT_OFFSET;
  return f32(isOutput ? MAN_VALUE << OUTPUT_BITS : 1 << HIDDEN_BITS);
}

/** Where the engine keeps a weight: it interleaves the rows of each pair of products. */
function placeOf(index: i32): usize {
  const inHead = (index - FIRST_HEAD) % HEAD_WEIGHTS;
  if (index >= FIRST_HEAD && inHead < CONTEXT_OFFSET) {
    const inPair = inHead % (2 * HIDDEN);
    index += 2 * (inPair % HIDDEN) + inPair / HIDDEN - inPair;
  }
  return index * sizeof<i16>();
}

/** Writes the int16 weights that the engine reads. */
export function quantise(weights: usize): void {
  for (let index = 0; index < WEIGHTS; index++) {
    const weight = nearest(load<f32>(parameterAt(index)) * scaleOf(index));
    store<i16>(weights + placeOf(index), i16(weight));
  }
}

/** A start from the int16 weights that the engine reads. */
export function dequantise(weights: usize): void {
  memory.fill(PARAMETERS, 0, PARAMETERS_SIZE);
  for (let index = 0; index < WEIGHTS; index++) {
    store<f32>(parameterAt(index), f32(load<i16>(weights + placeOf(index))) / scaleOf(index));
  }
}
