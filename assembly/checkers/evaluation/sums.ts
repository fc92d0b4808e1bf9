// The network's first layer: its sums, brought up to date from an earlier position's, and their products.
import { BLACK, WHITE } from '../board';
import { Frame } from '../search/frame';
import { featureSet } from './features';
import {
  BIAS_ROW,
  PRODUCTS,
  PRODUCT_SHIFT,
  SUMS,
  SUM_CEILING,
  WHITE_VIEW,
  ZERO_ROW,
} from './layout';

const VIEW_SIZE: usize = SUMS * sizeof<i16>();
/** From a product's left factor to its right one. */
const HALF_VIEW = VIEW_SIZE / 2;
/** The bytes of 32 products, whose factors fill eight registers. */
const STRIP_SIZE: usize = 64;
/** A change is the address of a row to add and of one to remove, for Black's view and for White's. */
const CHANGE_SIZE: usize = 16;
const MOST_CHANGES = 24;

export const PRODUCTS_SIZE: usize = PRODUCTS * sizeof<i16>();
/** Room for the products, and then the changes. */
export const SUMS_SCRATCH_SIZE: usize = PRODUCTS_SIZE + usize(MOST_CHANGES) * CHANGE_SIZE;

let rows: usize = 0;
let changes: usize = 0;

export function attachSums(weights: usize, scratch: usize): void {
  rows = weights;
  changes = scratch + PRODUCTS_SIZE;
}

/** @inline */
function featuresOf(frame: Frame, side: i32): u64 {
  return featureSet(select(frame.mover, frame.other, frame.side == side), frame.kings);
}

/** Stores the rows of the lowest feature of a set, in both views. @inline */
function storeRows(change: usize, features: u64, side: i32): void {
  const feature = 64 * side + i32(ctz(features));
  store<usize>(change, rows + usize(select(feature, ZERO_ROW, features)) * VIEW_SIZE);
  store<usize>(
    change,
    rows + usize(select(feature ^ WHITE_VIEW, ZERO_ROW, features)) * VIEW_SIZE,
    8,
  );
}

/** Appends the difference of two sets of one colour's features. Returns the list's end. @inline */
function addChanges(end: usize, before: u64, after: u64, side: i32): usize {
  let added = after & ~before;
  let removed = before & ~after;
  for (; added | removed; added &= added - 1, removed &= removed - 1, end += CHANGE_SIZE) {
    assert(end < changes + usize(MOST_CHANGES) * CHANGE_SIZE, 'too many pieces');
    storeRows(end, added, side);
    storeRows(end + 4, removed, side);
  }
  return end;
}

/** Lists what has changed since the frame's `summed` one. Returns the list's end. @inline */
export function listChanges(frame: Frame): usize {
  const base = changetype<Frame>(frame.summed);
  const end = addChanges(changes, featuresOf(base, BLACK), featuresOf(frame, BLACK), BLACK);
  return addChanges(end, featuresOf(base, WHITE), featuresOf(frame, WHITE), WHITE);
}

/** @inline */
function exchange(sum: v128, added: v128, removed: v128): v128 {
  return i16x8.add(sum, i16x8.sub(added, removed));
}

/** Stores eight pairs of sums and their products, and returns those. @inline */
function multiply(sums: usize, products: usize, left: v128, right: v128, ceiling: v128): v128 {
  v128.store(sums, left);
  v128.store(sums, right, HALF_VIEW);
  const zero = i16x8.splat(0);
  const product = i16x8.mul(
    i16x8.min_s(i16x8.max_s(left, zero), ceiling),
    i16x8.min_s(i16x8.max_s(right, zero), ceiling),
  );
  const scaled = i16x8.shr_u(product, PRODUCT_SHIFT);
  v128.store(products, scaled);
  return scaled;
}

/**
 * Applies the changes up to `end` to one side's view, and stores its products.
 * Returns a bit for each pair of them that is not zero.
 */
export function updateView(frame: Frame, view: i32, end: usize, products: usize): u64 {
  const base = changetype<Frame>(frame.summed).sums + usize(view) * VIEW_SIZE;
  const sums = frame.sums + usize(view) * VIEW_SIZE;
  const ceiling = i16x8.splat(i16(SUM_CEILING));
  let pairs: u64 = 0;
  for (let at: usize = 0; at < HALF_VIEW; at += STRIP_SIZE) {
    let left0 = v128.load(base + at, 0);
    let left1 = v128.load(base + at, 16);
    let left2 = v128.load(base + at, 32);
    let left3 = v128.load(base + at, 48);
    let right0 = v128.load(base + at, HALF_VIEW);
    let right1 = v128.load(base + at, HALF_VIEW + 16);
    let right2 = v128.load(base + at, HALF_VIEW + 32);
    let right3 = v128.load(base + at, HALF_VIEW + 48);
    for (let change = changes + usize(view) * 8; change < end; change += CHANGE_SIZE) {
      const added = load<usize>(change) + at;
      const removed = load<usize>(change, 4) + at;
      left0 = exchange(left0, v128.load(added, 0), v128.load(removed, 0));
      left1 = exchange(left1, v128.load(added, 16), v128.load(removed, 16));
      left2 = exchange(left2, v128.load(added, 32), v128.load(removed, 32));
      left3 = exchange(left3, v128.load(added, 48), v128.load(removed, 48));
      right0 = exchange(right0, v128.load(added, HALF_VIEW), v128.load(removed, HALF_VIEW));
      right1 = exchange(
        right1,
        v128.load(added, HALF_VIEW + 16),
        v128.load(removed, HALF_VIEW + 16),
      );
      right2 = exchange(
        right2,
        v128.load(added, HALF_VIEW + 32),
        v128.load(removed, HALF_VIEW + 32),
      );
      right3 = exchange(
        right3,
        v128.load(added, HALF_VIEW + 48),
        v128.load(removed, HALF_VIEW + 48),
      );
    }
    const low = i16x8.narrow_i32x4_s(
      multiply(sums + at, products + at, left0, right0, ceiling),
      multiply(sums + at + 16, products + at + 16, left1, right1, ceiling),
    );
    const high = i16x8.narrow_i32x4_s(
      multiply(sums + at + 32, products + at + 32, left2, right2, ceiling),
      multiply(sums + at + 48, products + at + 48, left3, right3, ceiling),
    );
    const active = i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
    pairs |= u64(active) << u64(at / 4);
  }
  return pairs;
}

/** Computes the frame's sums from those of the empty board. */
export function resetSums(frame: Frame): void {
  let end = addChanges(changes, 0, featuresOf(frame, BLACK), BLACK);
  end = addChanges(end, 0, featuresOf(frame, WHITE), WHITE);
  frame.summed = changetype<usize>(frame);
  for (let view = BLACK; view <= WHITE; view++) {
    memory.copy(
      frame.sums + usize(view) * VIEW_SIZE,
      rows + usize(BIAS_ROW) * VIEW_SIZE,
      VIEW_SIZE,
    );
    updateView(frame, view, end, changes - PRODUCTS_SIZE);
  }
}
