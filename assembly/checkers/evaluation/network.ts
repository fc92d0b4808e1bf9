// The evaluation network in int16 SIMD; layout.ts draws it.
import { Span } from '../../common/arena';
import { addressOf } from '../../common/memory';
import { BLACK } from '../board';
import { Frame } from '../search/frame';
import { featureSet, headOf, material, moverContext, otherContext } from './features';
import {
  BIAS_ROW,
  CONTEXT_OFFSET,
  FIRST_HEAD,
  HEAD_WEIGHTS,
  HIDDEN,
  HIDDEN_BITS,
  OUTPUT_BITS,
  OUTPUT_OFFSET,
  PRODUCTS,
  PRODUCT_SHIFT,
  SUMS,
  SUM_CEILING,
  WEIGHTS,
  WHITE_VIEW,
  ZERO_ROW,
} from './layout';

const MAX_ESTIMATE = 3000;
const VIEW_SIZE: usize = SUMS * sizeof<i16>();
const CACHE_BITS = 13;
const CACHE_ENTRY_SIZE: usize = 16;
const PRODUCTS_SIZE: usize = PRODUCTS * sizeof<i16>();
/** Bytes that each thread needs: room for the products, and a cache of estimates. */
export const NETWORK_SCRATCH_SIZE: usize = PRODUCTS_SIZE + (CACHE_ENTRY_SIZE << CACHE_BITS);

let weights: usize = 0;
let scratch = changetype<Span<u8>>(0);

/** `ownScratch` must be zero at first, and again whenever the weights change. */
export function attachNetwork(weightsAddress: usize, ownScratch: Span<u8>): void {
  weights = weightsAddress;
  scratch = ownScratch;
}

/** @inline */
function weightAt(index: i32): usize {
  return addressOf<i16>(weights, index, WEIGHTS);
}

/** @inline */
function exchangeVector(to: usize, from: usize, added: usize, removed: usize, at: usize): void {
  const change = i16x8.sub(v128.load(added + at), v128.load(removed + at));
  v128.store(to + at, i16x8.add(v128.load(from + at), change));
}

/** One view's sums with one feature added and one removed. @inline */
function exchange(to: usize, from: usize, addedRow: i32, removedRow: i32): void {
  const added = weightAt(addedRow * SUMS);
  const removed = weightAt(removedRow * SUMS);
  for (let at: usize = 0; at < VIEW_SIZE; at += 64) {
    exchangeVector(to + at, from + at, added + at, removed + at, 0);
    exchangeVector(to + at, from + at, added + at, removed + at, 16);
    exchangeVector(to + at, from + at, added + at, removed + at, 32);
    exchangeVector(to + at, from + at, added + at, removed + at, 48);
  }
}

/** Applies the difference of two sets of one colour's features. Returns where the sums are. @inline */
function applyChanges(to: usize, from: usize, before: u64, after: u64, firstFeature: i32): usize {
  let added = after & ~before;
  let removed = before & ~after;
  for (; added | removed; added &= added - 1, removed &= removed - 1) {
    const plus = firstFeature + i32(ctz(added));
    const minus = firstFeature + i32(ctz(removed));
    exchange(to, from, select(plus, ZERO_ROW, added), select(minus, ZERO_ROW, removed));
    exchange(
      to + VIEW_SIZE,
      from + VIEW_SIZE,
      select(plus ^ WHITE_VIEW, ZERO_ROW, added),
      select(minus ^ WHITE_VIEW, ZERO_ROW, removed),
    );
    from = to;
  }
  return from;
}

/** @inline */
function featuresOf(frame: Frame, side: i32): u64 {
  return featureSet(select(frame.mover, frame.other, frame.side == side), frame.kings);
}

/** Computes the frame's sums from those of the empty board. */
export function resetSums(frame: Frame): void {
  memory.copy(frame.sums, weightAt(BIAS_ROW * SUMS), VIEW_SIZE);
  memory.copy(frame.sums + VIEW_SIZE, weightAt(BIAS_ROW * SUMS), VIEW_SIZE);
  for (let side = BLACK; side < 2; side++) {
    applyChanges(frame.sums, frame.sums, 0, featuresOf(frame, side), side * 64);
  }
  frame.summed = changetype<usize>(frame);
}

/** Brings the sums up to date only now, since most positions are never evaluated. @inline */
function updateSums(frame: Frame): usize {
  const base = changetype<Frame>(frame.summed);
  let sums = base.sums;
  for (let side = BLACK; side < 2; side++) {
    const before = featuresOf(base, side);
    sums = applyChanges(frame.sums, sums, before, featuresOf(frame, side), side * 64);
  }
  if (sums == frame.sums) frame.summed = changetype<usize>(frame);
  return sums;
}

/** Stores eight products, and returns them. @inline */
function multiplyVector(products: usize, sums: usize, at: usize, ceiling: v128): v128 {
  const zero = i16x8.splat(0);
  const left = i16x8.min_s(i16x8.max_s(v128.load(sums + at), zero), ceiling);
  const right = i16x8.min_s(i16x8.max_s(v128.load(sums + (VIEW_SIZE / 2 + at)), zero), ceiling);
  const product = i16x8.shr_u(i16x8.mul(left, right), PRODUCT_SHIFT);
  v128.store(products + at, product);
  return product;
}

/** Stores 32 products, and returns a bit for each pair of them that is not zero. @inline */
function multiply(products: usize, sums: usize, ceiling: v128): u64 {
  const low = i16x8.narrow_i32x4_s(
    multiplyVector(products, sums, 0, ceiling),
    multiplyVector(products, sums, 16, ceiling),
  );
  const high = i16x8.narrow_i32x4_s(
    multiplyVector(products, sums, 32, ceiling),
    multiplyVector(products, sums, 48, ceiling),
  );
  return u64(i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0))));
}

/** @inline */
function addPair(total: v128, pair: v128, address: usize): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(pair, v128.load(address)));
}

/** Finishes eight hidden values, and weighs them into four parts of the output. @inline */
function output(low: v128, high: v128, first: usize, second: usize, weighting: usize): v128 {
  const context = i16x8.add(v128.load(first), v128.load(second));
  const hidden = i16x8.narrow_i32x4_s(
    i32x4.shr_s(low, HIDDEN_BITS),
    i32x4.shr_s(high, HIDDEN_BITS),
  );
  const rectified = i16x8.max_s(i16x8.add_sat_s(hidden, context), i16x8.splat(0));
  return i32x4.dot_i16x8_s(rectified, v128.load(weighting));
}

function runNetwork(frame: Frame): i32 {
  const mover = frame.mover;
  const other = frame.other;
  const kings = frame.kings;
  const side = frame.side;
  const sums = updateSums(frame);
  const own = sums + usize(side) * VIEW_SIZE;
  const theirs = sums + usize(side ^ 1) * VIEW_SIZE;
  const products = scratch.addressOf(0);
  const ceiling = i16x8.splat(i16(SUM_CEILING));
  let pairs =
    multiply(products, own, ceiling) |
    (multiply(products + 64, own + 64, ceiling) << 16) |
    (multiply(products + 128, theirs, ceiling) << 32) |
    (multiply(products + 192, theirs + 64, ceiling) << 48);

  const head = weightAt(FIRST_HEAD + headOf(mover, other, kings) * HEAD_WEIGHTS);
  const first = head + 2 * (CONTEXT_OFFSET + moverContext(mover, other, kings, side) * HIDDEN);
  const second = head + 2 * (CONTEXT_OFFSET + otherContext(mover, other, kings, side) * HIDDEN);

  // Most products are zero and are skipped. The weights of a pair of products are interleaved,
  // as the dot instruction takes them, and the 32 hidden values stay in eight registers.
  let hidden0 = i32x4.splat(0);
  let hidden1 = hidden0;
  let hidden2 = hidden0;
  let hidden3 = hidden0;
  let hidden4 = hidden0;
  let hidden5 = hidden0;
  let hidden6 = hidden0;
  let hidden7 = hidden0;
  for (; pairs; pairs &= pairs - 1) {
    const index = usize(ctz(pairs));
    const pair = v128.load32_splat(products + index * 4);
    const row = head + index * (4 * HIDDEN);
    hidden0 = addPair(hidden0, pair, row);
    hidden1 = addPair(hidden1, pair, row + 16);
    hidden2 = addPair(hidden2, pair, row + 32);
    hidden3 = addPair(hidden3, pair, row + 48);
    hidden4 = addPair(hidden4, pair, row + 64);
    hidden5 = addPair(hidden5, pair, row + 80);
    hidden6 = addPair(hidden6, pair, row + 96);
    hidden7 = addPair(hidden7, pair, row + 112);
  }

  const weighting = head + 2 * OUTPUT_OFFSET;
  let parts = output(hidden0, hidden1, first, second, weighting);
  parts = i32x4.add(parts, output(hidden2, hidden3, first + 16, second + 16, weighting + 16));
  parts = i32x4.add(parts, output(hidden4, hidden5, first + 32, second + 32, weighting + 32));
  parts = i32x4.add(parts, output(hidden6, hidden7, first + 48, second + 48, weighting + 48));
  parts = i32x4.add(parts, v128.shuffle<i32>(parts, parts, 2, 3, 0, 1));
  const total = i32x4.extract_lane(parts, 0) + i32x4.extract_lane(parts, 1);
  const shift = HIDDEN_BITS + OUTPUT_BITS;
  const score = material(mover, other, kings) + ((total + (1 << (shift - 1))) >> shift);
  return max(-MAX_ESTIMATE, min(score, MAX_ESTIMATE));
}

/** An estimate for a position in which the mover has no capture. @inline */
export function evaluate(frame: Frame): i32 {
  // An entry holds the whole position, and its index the side, so the cache never errs.
  const index = (frame.hash >> (32 - CACHE_BITS)) ^ frame.side;
  const entry = scratch.addressOf(i32(PRODUCTS_SIZE + usize(index) * CACHE_ENTRY_SIZE));
  if (load<u64>(entry) != frame.pieces || load<u32>(entry, 8) != frame.kings) {
    store<u64>(entry, frame.pieces);
    store<u32>(entry, frame.kings, 8);
    store<i32>(entry, runNetwork(frame), 12);
  }
  return load<i32>(entry, 12);
}
