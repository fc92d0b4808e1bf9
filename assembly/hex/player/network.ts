// A small int16 network that gives a prior for every move and a win rate, on a board of any size.
//
//     16 features ─ convolutions over a cell and its neighbours, 24 channels, ReLU ─┬─ policy
//                                             sum and maximum over the board ─ 32 ──┴─ value
//
// src/games/hex/engine/wasm/weights.ts gives the layout of the weights.
import { addressOf, loadAt, storeAt } from '../../common/memory';
import {
  cellCount,
  EMPTY,
  endPoint,
  firstPoint,
  pointCount,
  pointOf,
  stoneAt,
  stride,
} from './board';
import { CHANNELS, FEATURES, features, ONE, playoutLogOdds, tap, TAPS } from './features';
import { reserve } from './scratch';

const LAYERS = 7;
const HIDDEN = 32;
/** The value head reads each channel's sum and maximum, the playouts' log odds, and a constant. */
const POOLED = 2 * CHANNELS + 2;
/** An int16 weight of 1 << WEIGHT_SHIFT stands for 1. */
const WEIGHT_SHIFT = 11;
const POINT_BYTES = 2 * CHANNELS;
/** For one pair of input channels there is a pair of int16 weights an output channel. */
const ROW_BYTES = 4 * CHANNELS;

/** The probability of each cell, as f32. */
export let policy: usize = 0;

let weights: usize = 0;
/** The layers write to these two in turn. */
let front: usize = 0;
let back: usize = 0;
let pooled: usize = 0;

export function attachNetwork(address: usize): void {
  weights = address;
  front = reserve<i16>(pointCount * CHANNELS);
  back = reserve<i16>(pointCount * CHANNELS);
  pooled = reserve<f32>(POOLED);
  policy = reserve<f32>(cellCount);
}

/** @inline */
function channelsAt(layer: usize, point: i32): usize {
  return addressOf<i16>(layer, point * CHANNELS, pointCount * CHANNELS);
}

/** @inline */
function addDot(sum: v128, left: v128, right: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(left, right));
}

/** Eight sums as activations. @inline */
function activate(low: v128, high: v128): v128 {
  const sums = i16x8.narrow_i32x4_s(
    i32x4.shr_s(low, WEIGHT_SHIFT),
    i32x4.shr_s(high, WEIGHT_SHIFT),
  );
  return i16x8.max_s(sums, i16x8.splat(0));
}

/**
 * Computes eight channels of four points in a row: the most sums that stay in registers, so that
 * each weight is loaded once for four uses. @inline
 */
function convolveTile(input: usize, inputs: i32, row: usize, biases: usize, output: usize): void {
  let low0 = v128.load(biases);
  let high0 = v128.load(biases, 16);
  let low1 = low0;
  let high1 = high0;
  let low2 = low0;
  let high2 = high0;
  let low3 = low0;
  let high3 = high0;
  for (let index = 0; index < TAPS; index++) {
    let source = input + tap(index) * POINT_BYTES;
    const end = source + 2 * inputs;
    do {
      const low = v128.load(row);
      const high = v128.load(row, 16);
      let pair = v128.load32_splat(source);
      low0 = addDot(low0, pair, low);
      high0 = addDot(high0, pair, high);
      pair = v128.load32_splat(source, POINT_BYTES);
      low1 = addDot(low1, pair, low);
      high1 = addDot(high1, pair, high);
      pair = v128.load32_splat(source, 2 * POINT_BYTES);
      low2 = addDot(low2, pair, low);
      high2 = addDot(high2, pair, high);
      pair = v128.load32_splat(source, 3 * POINT_BYTES);
      low3 = addDot(low3, pair, low);
      high3 = addDot(high3, pair, high);
      row += ROW_BYTES;
      source += 4;
    } while (source < end);
  }
  v128.store(output, activate(low0, high0));
  v128.store(output, activate(low1, high1), POINT_BYTES);
  v128.store(output, activate(low2, high2), 2 * POINT_BYTES);
  v128.store(output, activate(low3, high3), 3 * POINT_BYTES);
}

/** @inline */
function clearPoint(layer: usize, point: i32): void {
  const address = channelsAt(layer, point);
  for (let offset = 0; offset < POINT_BYTES; offset += 16) {
    v128.store(address + offset, i16x8.splat(0));
  }
}

/** Runs the layer whose weights are at `layer`, and returns the address that follows them. */
function convolve(layer: usize, input: usize, inputs: i32, output: usize): usize {
  const biases = layer + TAPS * (inputs / 2) * ROW_BYTES;
  for (let point = firstPoint; point < endPoint; point += 4) {
    const source = channelsAt(input, point);
    const target = channelsAt(output, point);
    for (let channel = 0; channel < CHANNELS; channel += 8) {
      convolveTile(source, inputs, layer + 4 * channel, biases + 4 * channel, target + 2 * channel);
    }
  }
  // The tiles run over the border too, which must stay zero.
  for (let point = 2 * stride; point < endPoint; point += stride) clearPoint(output, point);
  for (let point = endPoint; point < endPoint + 3; point++) clearPoint(output, point);
  return biases + ROW_BYTES;
}

/** @inline */
function sumOfLanes(sums: v128): i32 {
  const pairs = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** A softmax over the empty cells, of one weighted sum of each cell's channels. */
function predictMoves(head: usize, top: usize): void {
  let highest = -f32.MAX_VALUE;
  for (let cell = 0; cell < cellCount; cell++) {
    const point = pointOf(cell);
    const channels = channelsAt(top, point);
    let sums = i32x4.splat(0);
    for (let offset = 0; offset < POINT_BYTES; offset += 16) {
      sums = addDot(sums, v128.load(channels + offset), v128.load(head + offset));
    }
    const sum = <f32>sumOfLanes(sums) / (ONE * <f32>(1 << WEIGHT_SHIFT));
    const logit = select<f32>(sum, -f32.MAX_VALUE, stoneAt(point) == EMPTY);
    storeAt<f32>(policy, cell, cellCount, logit);
    if (logit > highest) highest = logit;
  }
  let total: f32 = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const odds = Mathf.exp(loadAt<f32>(policy, cell, cellCount) - highest);
    storeAt<f32>(policy, cell, cellCount, odds);
    total += odds;
  }
  for (let cell = 0; cell < cellCount; cell++) {
    storeAt<f32>(policy, cell, cellCount, loadAt<f32>(policy, cell, cellCount) / total);
  }
}

/** Sums are scaled by the board's side: between a total and a mean, which suits every size. */
function pool(top: usize): void {
  const sumScale = f32x4.splat(1 / (ONE * 8 * Mathf.sqrt(<f32>cellCount)));
  for (let channel = 0; channel < CHANNELS; channel += 4) {
    let sums = i32x4.splat(0);
    let maxima = i32x4.splat(0);
    for (let point = firstPoint; point < endPoint; point++) {
      const values = v128.load16x4_s(channelsAt(top, point) + 2 * channel);
      sums = i32x4.add(sums, values);
      maxima = i32x4.max_s(maxima, values);
    }
    const target = addressOf<f32>(pooled, channel, POOLED);
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(sums), sumScale));
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(maxima), f32x4.splat(0.5 / ONE)), ROW_BYTES);
  }
  storeAt<f32>(pooled, POOLED - 2, POOLED, playoutLogOdds);
  storeAt<f32>(pooled, POOLED - 1, POOLED, 1);
}

/** The playouts' log odds, corrected by one hidden layer. */
function predictWinRate(head: usize): f32 {
  const outputs = head + 4 * POOLED * HIDDEN;
  let logOdds = playoutLogOdds;
  for (let unit = 0; unit < HIDDEN; unit++) {
    let sum: f32 = 0;
    for (let input = 0; input < POOLED; input++) {
      const weight = loadAt<f32>(head, input * HIDDEN + unit, POOLED * HIDDEN);
      sum += weight * loadAt<f32>(pooled, input, POOLED);
    }
    logOdds += max<f32>(sum, 0) * loadAt<f32>(outputs, unit, HIDDEN);
  }
  return 1 / (1 + Mathf.exp(-logOdds));
}

/** After `extractFeatures`: fills `policy`, and returns the win rate of the side to move. */
export function runNetwork(): f32 {
  let next = convolve(weights, features, FEATURES, front);
  for (let layer = 1; layer < LAYERS; layer++) {
    next = convolve(next, front, CHANNELS, back);
    const written = back;
    back = front;
    front = written;
  }
  predictMoves(next, front);
  pool(front);
  return predictWinRate(next + POINT_BYTES);
}
