// The heavy half of training: the network's convolutions in f32, forwards and backwards.
// tools/hex/ holds the rest. Activations lie on the player's grid, `CHANNELS` floats a point, and a
// layer's weights are indexed [tap][input][output], with the biases as one more row.
import { Arena } from '../../common/arena';
import { Board } from '../player/board';
import { CHANNELS, Features, ONE, TAPS } from '../player/features';
import { Random } from '../player/random';

const ROW_BYTES = 4 * CHANNELS;
const SCRATCH_BYTES = 1 << 18;
const scratch = memory.data(SCRATCH_BYTES, 64);
const random = changetype<Random>(memory.data(offsetof<Random>(), 16));

/** The position that was encoded last. */
let board = changetype<Board>(0);
let features = changetype<Features>(0);

export function seedRandom(seed: u32): void {
  random.seed(seed);
}

/** Writes a position's features to `output`, and returns its playouts' log odds. */
export function encode(
  columns: i32,
  rows: i32,
  cells: usize,
  mover: i32,
  turned: bool,
  output: usize,
): f32 {
  const arena = Arena.over(scratch, SCRATCH_BYTES);
  board = Board.create(arena, columns, rows);
  features = Features.create(arena, board, random);
  board.setUp(cells, mover);
  features.extract(turned);
  for (let index = 0; index < board.pointCount * CHANNELS; index += 4) {
    const values = f32x4.convert_i32x4_s(v128.load16x4_s(features.planes.addressOf(index)));
    v128.store(output + 4 * index, f32x4.mul(values, f32x4.splat(1 / ONE)));
  }
  return features.playoutLogOdds;
}

/** @inline */
function addProduct(sum: v128, left: v128, right: v128): v128 {
  return f32x4.add(sum, f32x4.mul(left, right));
}

/**
 * Adds a matrix product to a tile of four rows by eight columns at `target`. The left factor has
 * `length` columns `step` bytes apart, and its rows are `gap` bytes apart. @inline
 */
function addTile(target: usize, left: usize, gap: i32, step: i32, right: usize, length: i32): void {
  let low0 = v128.load(target);
  let high0 = v128.load(target, 16);
  let low1 = v128.load(target, ROW_BYTES);
  let high1 = v128.load(target, ROW_BYTES + 16);
  let low2 = v128.load(target, 2 * ROW_BYTES);
  let high2 = v128.load(target, 2 * ROW_BYTES + 16);
  let low3 = v128.load(target, 3 * ROW_BYTES);
  let high3 = v128.load(target, 3 * ROW_BYTES + 16);
  const end = right + length * ROW_BYTES;
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let factor = v128.load32_splat(left);
    low0 = addProduct(low0, factor, low);
    high0 = addProduct(high0, factor, high);
    factor = v128.load32_splat(left + gap);
    low1 = addProduct(low1, factor, low);
    high1 = addProduct(high1, factor, high);
    factor = v128.load32_splat(left + 2 * gap);
    low2 = addProduct(low2, factor, low);
    high2 = addProduct(high2, factor, high);
    factor = v128.load32_splat(left + 3 * gap);
    low3 = addProduct(low3, factor, low);
    high3 = addProduct(high3, factor, high);
    left += step;
    right += ROW_BYTES;
  } while (right < end);
  v128.store(target, low0);
  v128.store(target, high0, 16);
  v128.store(target, low1, ROW_BYTES);
  v128.store(target, high1, ROW_BYTES + 16);
  v128.store(target, low2, 2 * ROW_BYTES);
  v128.store(target, high2, 2 * ROW_BYTES + 16);
  v128.store(target, low3, 3 * ROW_BYTES);
  v128.store(target, high3, 3 * ROW_BYTES + 16);
}

/** A convolution without biases. With `sign` -1 the taps point the other way. */
function convolve(weights: usize, input: usize, inputs: i32, sign: i32, output: usize): void {
  memory.fill(output, 0, board.pointCount * ROW_BYTES);
  for (let index = 0; index < TAPS; index++) {
    const block = weights + index * inputs * ROW_BYTES;
    const shifted = input + sign * features.taps[index] * ROW_BYTES;
    for (let point = board.firstPoint; point < board.endPoint; point += 4) {
      const row = point * ROW_BYTES;
      for (let column = 0; column < ROW_BYTES; column += 32) {
        addTile(output + row + column, shifted + row, ROW_BYTES, 4, block + column, inputs);
      }
    }
  }
}

export function forward(weights: usize, input: usize, inputs: i32, output: usize): void {
  convolve(weights, input, inputs, 1, output);
  const biases = weights + TAPS * inputs * ROW_BYTES;
  for (let point = board.firstPoint; point < board.endPoint + 3; point++) {
    const onBoard = i32x4.splat(-i32(point < board.endPoint && point % board.stride != 0));
    for (let column = 0; column < ROW_BYTES; column += 16) {
      const address = output + point * ROW_BYTES + column;
      const sums = f32x4.add(v128.load(address), v128.load(biases + column));
      v128.store(address, v128.and(f32x4.pmax(sums, f32x4.splat(0)), onBoard));
    }
  }
}

/** Takes `errors` back through the ReLU that gave `output`, and adds the layer's gradient. */
export function addGradient(
  gradient: usize,
  input: usize,
  inputs: i32,
  output: usize,
  errors: usize,
): void {
  const biases = gradient + TAPS * inputs * ROW_BYTES;
  for (let point = 0; point < board.pointCount; point++) {
    for (let column = 0; column < ROW_BYTES; column += 16) {
      const offset = point * ROW_BYTES + column;
      const active = f32x4.gt(v128.load(output + offset), f32x4.splat(0));
      const passed = v128.and(v128.load(errors + offset), active);
      v128.store(errors + offset, passed);
      v128.store(biases + column, f32x4.add(v128.load(biases + column), passed));
    }
  }
  const first = errors + board.firstPoint * ROW_BYTES;
  for (let index = 0; index < TAPS; index++) {
    const shifted = input + (board.firstPoint + features.taps[index]) * ROW_BYTES;
    for (let channel = 0; channel < inputs; channel += 4) {
      const row = gradient + (index * inputs + channel) * ROW_BYTES;
      const source = shifted + 4 * channel;
      for (let column = 0; column < ROW_BYTES; column += 32) {
        addTile(
          row + column,
          source,
          4,
          ROW_BYTES,
          first + column,
          board.endPoint - board.firstPoint,
        );
      }
    }
  }
}

/** The errors of a layer's input, from weights that are indexed [tap][output][input]. */
export function backward(transposed: usize, errors: usize, inputErrors: usize): void {
  convolve(transposed, errors, CHANNELS, -1, inputErrors);
}
