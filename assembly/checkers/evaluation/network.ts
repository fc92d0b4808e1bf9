// The evaluation network in int16 SIMD; layout.ts draws it.
import { Span } from '../../common/arena';
import { addressOf } from '../../common/memory';
import { Frame } from '../search/frame';
import { headOf, material, moverContext, otherContext } from './features';
import {
  CONTEXT_OFFSET,
  FIRST_HEAD,
  HEAD_WEIGHTS,
  HIDDEN,
  HIDDEN_BITS,
  OUTPUT_BITS,
  OUTPUT_OFFSET,
  WEIGHTS,
} from './layout';
import { PRODUCTS_SIZE, SUMS_SCRATCH_SIZE, attachSums, listChanges, updateView } from './sums';

const MAX_ESTIMATE = 3000;
const CACHE_BITS = 13;
const CACHE_ENTRY_SIZE: usize = 16;
/** Bytes that each thread needs: room for the first layer, and a cache of estimates. */
export const NETWORK_SCRATCH_SIZE: usize = SUMS_SCRATCH_SIZE + (CACHE_ENTRY_SIZE << CACHE_BITS);

let weights: usize = 0;
let scratch = changetype<Span<u8>>(0);

/** `ownScratch` must be zero at first, and again whenever the weights change. */
export function attachNetwork(weightsAddress: usize, ownScratch: Span<u8>): void {
  weights = weightsAddress;
  scratch = ownScratch;
  attachSums(weightsAddress, ownScratch.addressOf(0));
}

/** @inline */
function weightAt(index: i32): usize {
  return addressOf<i16>(weights, index, WEIGHTS);
}

/** @inline */
function addPair(total: v128, pair: v128, row: v128): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(pair, row));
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
  const products = scratch.addressOf(0);
  const end = listChanges(frame);
  let pairs = updateView(frame, side, end, products);
  let laterPairs = updateView(frame, side ^ 1, end, products + PRODUCTS_SIZE / 2);
  frame.summed = changetype<usize>(frame);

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
  while (pairs | laterPairs) {
    // One loop for both views has only one end to mispredict. The `ctz` of 0 is 64.
    const index = usize(ctz(pairs) + select<u64>(0, ctz(laterPairs), pairs));
    laterPairs &= laterPairs - u64(!pairs);
    pairs &= pairs - 1;
    const pair = v128.load32_splat(products + index * 4);
    const row = head + index * (4 * HIDDEN);
    hidden0 = addPair(hidden0, pair, v128.load(row, 0));
    hidden1 = addPair(hidden1, pair, v128.load(row, 16));
    hidden2 = addPair(hidden2, pair, v128.load(row, 32));
    hidden3 = addPair(hidden3, pair, v128.load(row, 48));
    hidden4 = addPair(hidden4, pair, v128.load(row, 64));
    hidden5 = addPair(hidden5, pair, v128.load(row, 80));
    hidden6 = addPair(hidden6, pair, v128.load(row, 96));
    hidden7 = addPair(hidden7, pair, v128.load(row, 112));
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
  const entry = scratch.addressOf(i32(SUMS_SCRATCH_SIZE + usize(index) * CACHE_ENTRY_SIZE));
  if (load<u64>(entry) != frame.pieces || load<u32>(entry, 8) != frame.kings) {
    store<u64>(entry, frame.pieces);
    store<u32>(entry, frame.kings, 8);
    store<i32>(entry, runNetwork(frame), 12);
  }
  return load<i32>(entry, 12);
}
