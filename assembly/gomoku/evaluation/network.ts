// The value of a position: the two colours' sums, through one hidden layer.
import { Board } from '../board/board';
import {
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  SUMS,
  SUM_BIASES,
  UNIT_BITS,
  WEIGHT_BITS,
} from './layout';

/** A score counts the log-odds of a win in 256ths. */
const SCORE_BITS = 8;
const MAX_ESTIMATE = 4000;
const SUMS_BYTES: usize = SUMS * sizeof<i16>();
export const INPUT_BYTES: usize = 2 * SUMS_BYTES;

/** @inline */
function positive(values: v128): v128 {
  return i16x8.max_s(values, i16x8.splat(0));
}

/** @inline */
function activate(inputs: usize, sums: usize, biases: usize): void {
  v128.store(inputs, positive(i16x8.add_sat_s(v128.load(sums), v128.load(biases))));
  v128.store(inputs, positive(i16x8.add_sat_s(v128.load(sums, 16), v128.load(biases, 16))), 16);
}

/** What eight hidden units add to the output. `weights` is moved on to the first of them. @inline */
function output(low: v128, high: v128, weights: usize): v128 {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, WEIGHT_BITS), i32x4.shr_s(high, WEIGHT_BITS));
  const units = positive(i16x8.add_sat_s(sums, v128.load(weights + 2 * HIDDEN_BIASES)));
  return i32x4.dot_i16x8_s(units, v128.load(weights + 2 * OUTPUT_WEIGHTS));
}

/** For the side to move. `inputs` is scratch memory of `INPUT_BYTES`. */
export function evaluate(board: Board, inputs: usize): i32 {
  const weights = board.weights;
  const sums = changetype<usize>(board.turn);
  const mine = usize(board.mover) * SUMS_BYTES;
  activate(inputs, sums + mine, weights + 2 * SUM_BIASES);
  activate(inputs + SUMS_BYTES, sums + (mine ^ SUMS_BYTES), weights + 2 * SUM_BIASES);

  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let row = weights + 2 * HIDDEN_WEIGHTS;
  for (let at = inputs; at < inputs + INPUT_BYTES; at += 4, row += 4 * HIDDEN) {
    const pair = v128.load32_splat(at);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
  }

  const parts = i32x4.add(output(a, b, weights), output(c, d, weights + 16));
  const total =
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3);
  const odds = (total >> WEIGHT_BITS) + load<i16>(weights + 2 * OUTPUT_BIAS);
  return max(-MAX_ESTIMATE, min(odds >> (UNIT_BITS - SCORE_BITS), MAX_ESTIMATE));
}
