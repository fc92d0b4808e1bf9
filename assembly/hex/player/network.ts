// A small int16 network that gives a prior for every move and a win rate, on a board of any size.
//
//     16 features ─ convolutions over a cell and its neighbours, 24 channels, ReLU ─┬─ policy
//                                             sum and maximum over the board ─ 32 ──┴─ value
//
// src/games/hex/engine/wasm/weights.ts gives the layout of the weights.
import { Arena, Span } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { EMPTY } from '../colours';
import { Board } from './board';
import { CHANNELS, FEATURES, Features, ONE, TAPS } from './features';

const LAYERS = 7;
const HIDDEN = 32;
/** The value head reads each channel's sum and maximum, the playouts' log odds, and a constant. */
const POOLED = 2 * CHANNELS + 2;
/** An int16 weight of 1 << WEIGHT_SHIFT stands for 1. */
const WEIGHT_SHIFT = 11;
const POINT_BYTES = 2 * CHANNELS;
/** For one pair of input channels there is a pair of int16 weights an output channel. */
const ROW_BYTES = 4 * CHANNELS;

/** @inline */
function channelsAt(layer: Span<i16>, point: i32): usize {
  return layer.addressOf(point * CHANNELS);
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
function convolveTile(
  taps: Span<i32>,
  input: usize,
  inputs: i32,
  row: usize,
  biases: usize,
  output: usize,
): void {
  let low0 = v128.load(biases);
  let high0 = v128.load(biases, 16);
  let low1 = low0;
  let high1 = high0;
  let low2 = low0;
  let high2 = high0;
  let low3 = low0;
  let high3 = high0;
  for (let index = 0; index < TAPS; index++) {
    let source = input + taps[index] * POINT_BYTES;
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
function clearPoint(layer: Span<i16>, point: i32): void {
  const address = channelsAt(layer, point);
  for (let offset = 0; offset < POINT_BYTES; offset += 16) {
    v128.store(address + offset, i16x8.splat(0));
  }
}

/** @inline */
function sumOfLanes(sums: v128): i32 {
  const pairs = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

@unmanaged
export class Network {
  /** The probability of each cell. */
  policy: Span<f32>;

  private board: Board;
  private weights: usize;
  /** The layers write to these two in turn. */
  private front: Span<i16>;
  private back: Span<i16>;
  private pooled: Span<f32>;

  static create(arena: Arena, board: Board, weights: usize): Network {
    const network = arena.make<Network>();
    network.policy = arena.span<f32>(board.cellCount);
    network.board = board;
    network.weights = weights;
    network.front = arena.span<i16>(board.pointCount * CHANNELS);
    network.back = arena.span<i16>(board.pointCount * CHANNELS);
    network.pooled = arena.span<f32>(POOLED);
    return network;
  }

  /** Fills `policy`, and returns the win rate of the side to move. */
  run(features: Features): f32 {
    let front = this.front;
    let back = this.back;
    let next = this.convolve(this.weights, features.taps, features.planes, FEATURES, front);
    for (let layer = 1; layer < LAYERS; layer++) {
      next = this.convolve(next, features.taps, front, CHANNELS, back);
      const written = back;
      back = front;
      front = written;
    }
    this.predictMoves(next, front);
    this.pool(front, features.playoutLogOdds);
    return this.predictWinRate(next + POINT_BYTES, features.playoutLogOdds);
  }

  /** Runs the layer whose weights are at `layer`, and returns the address that follows them. */
  private convolve(
    layer: usize,
    taps: Span<i32>,
    input: Span<i16>,
    inputs: i32,
    output: Span<i16>,
  ): usize {
    const board = this.board;
    const biases = layer + TAPS * (inputs / 2) * ROW_BYTES;
    for (let point = board.firstPoint; point < board.endPoint; point += 4) {
      const source = channelsAt(input, point);
      const target = channelsAt(output, point);
      for (let channel = 0; channel < CHANNELS; channel += 8) {
        const offset = 4 * channel;
        convolveTile(taps, source, inputs, layer + offset, biases + offset, target + 2 * channel);
      }
    }
    // The tiles run over the border too, which must stay zero.
    const end = board.endPoint;
    for (let point = 2 * board.stride; point < end; point += board.stride)
      clearPoint(output, point);
    for (let point = end; point < end + 3; point++) clearPoint(output, point);
    return biases + ROW_BYTES;
  }

  /** A softmax over the empty cells, of one weighted sum of each cell's channels. */
  private predictMoves(head: usize, top: Span<i16>): void {
    const policy = this.policy;
    const cellCount = policy.length;
    let highest = -f32.MAX_VALUE;
    for (let cell = 0; cell < cellCount; cell++) {
      const point = this.board.pointOf(cell);
      const channels = channelsAt(top, point);
      let sums = i32x4.splat(0);
      for (let offset = 0; offset < POINT_BYTES; offset += 16) {
        sums = addDot(sums, v128.load(channels + offset), v128.load(head + offset));
      }
      const sum = <f32>sumOfLanes(sums) / (ONE * <f32>(1 << WEIGHT_SHIFT));
      const logit = select<f32>(sum, -f32.MAX_VALUE, this.board.stoneAt(point) == EMPTY);
      policy[cell] = logit;
      if (logit > highest) highest = logit;
    }
    let total: f32 = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const odds = Mathf.exp(policy[cell] - highest);
      policy[cell] = odds;
      total += odds;
    }
    for (let cell = 0; cell < cellCount; cell++) policy[cell] /= total;
  }

  /** Sums are scaled by the board's side: between a total and a mean, which suits every size. */
  private pool(top: Span<i16>, playoutLogOdds: f32): void {
    const board = this.board;
    const sumScale = f32x4.splat(1 / (ONE * 8 * Mathf.sqrt(<f32>board.cellCount)));
    for (let channel = 0; channel < CHANNELS; channel += 4) {
      let sums = i32x4.splat(0);
      let maxima = i32x4.splat(0);
      for (let point = board.firstPoint, end = board.endPoint; point < end; point++) {
        const values = v128.load16x4_s(channelsAt(top, point) + 2 * channel);
        sums = i32x4.add(sums, values);
        maxima = i32x4.max_s(maxima, values);
      }
      const target = this.pooled.addressOf(channel);
      v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(sums), sumScale));
      v128.store(
        target,
        f32x4.mul(f32x4.convert_i32x4_s(maxima), f32x4.splat(0.5 / ONE)),
        ROW_BYTES,
      );
    }
    this.pooled[POOLED - 2] = playoutLogOdds;
    this.pooled[POOLED - 1] = 1;
  }

  /** The playouts' log odds, corrected by one hidden layer. */
  private predictWinRate(head: usize, playoutLogOdds: f32): f32 {
    const pooled = this.pooled;
    const outputs = head + 4 * POOLED * HIDDEN;
    let logOdds = playoutLogOdds;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum: f32 = 0;
      for (let input = 0; input < POOLED; input++) {
        sum += loadAt<f32>(head, input * HIDDEN + unit, POOLED * HIDDEN) * pooled[input];
      }
      logOdds += max<f32>(sum, 0) * loadAt<f32>(outputs, unit, HIDDEN);
    }
    return 1 / (1 + Mathf.exp(-logOdds));
  }
}
