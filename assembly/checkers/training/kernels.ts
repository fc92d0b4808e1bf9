// The trainer's arithmetic, on strips of 32 floats: as many as eight registers hold.

export const STRIP = 32;
export const STRIP_SIZE: usize = STRIP * sizeof<f32>();
export const TERM_SIZE: usize = 8;

/** An active input of a layer: the address of its row of weights, and its value. */
@unmanaged
export class Term {
  row: usize;
  factor: f32;
}

/** @inline */
export function termAt(address: usize): Term {
  return changetype<Term>(address);
}

/** Appends a term to a list, and returns the list's new end. @inline */
export function addTerm(end: usize, row: usize, factor: f32): usize {
  termAt(end).row = row;
  termAt(end).factor = factor;
  return end + TERM_SIZE;
}

/** Stores at `strip` the sum of the terms' rows, each taken from `offset` and scaled. */
export function gather(strip: usize, terms: usize, end: usize, offset: usize): void {
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let sum4 = sum0;
  let sum5 = sum0;
  let sum6 = sum0;
  let sum7 = sum0;
  for (; terms < end; terms += TERM_SIZE) {
    const row = termAt(terms).row + offset;
    const factor = f32x4.splat(termAt(terms).factor);
    sum0 = f32x4.add(sum0, f32x4.mul(factor, v128.load(row, 0)));
    sum1 = f32x4.add(sum1, f32x4.mul(factor, v128.load(row, 16)));
    sum2 = f32x4.add(sum2, f32x4.mul(factor, v128.load(row, 32)));
    sum3 = f32x4.add(sum3, f32x4.mul(factor, v128.load(row, 48)));
    sum4 = f32x4.add(sum4, f32x4.mul(factor, v128.load(row, 64)));
    sum5 = f32x4.add(sum5, f32x4.mul(factor, v128.load(row, 80)));
    sum6 = f32x4.add(sum6, f32x4.mul(factor, v128.load(row, 96)));
    sum7 = f32x4.add(sum7, f32x4.mul(factor, v128.load(row, 112)));
  }
  v128.store(strip, sum0, 0);
  v128.store(strip, sum1, 16);
  v128.store(strip, sum2, 32);
  v128.store(strip, sum3, 48);
  v128.store(strip, sum4, 64);
  v128.store(strip, sum5, 80);
  v128.store(strip, sum6, 96);
  v128.store(strip, sum7, 112);
}

/** The reverse of `gather`: adds `strip`, scaled, to each term's row from `offset`. */
export function scatter(strip: usize, terms: usize, end: usize, offset: usize): void {
  const part0 = v128.load(strip, 0);
  const part1 = v128.load(strip, 16);
  const part2 = v128.load(strip, 32);
  const part3 = v128.load(strip, 48);
  const part4 = v128.load(strip, 64);
  const part5 = v128.load(strip, 80);
  const part6 = v128.load(strip, 96);
  const part7 = v128.load(strip, 112);
  for (; terms < end; terms += TERM_SIZE) {
    const row = termAt(terms).row + offset;
    const factor = f32x4.splat(termAt(terms).factor);
    v128.store(row, f32x4.add(v128.load(row, 0), f32x4.mul(factor, part0)), 0);
    v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(factor, part1)), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(factor, part2)), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(factor, part3)), 48);
    v128.store(row, f32x4.add(v128.load(row, 64), f32x4.mul(factor, part4)), 64);
    v128.store(row, f32x4.add(v128.load(row, 80), f32x4.mul(factor, part5)), 80);
    v128.store(row, f32x4.add(v128.load(row, 96), f32x4.mul(factor, part6)), 96);
    v128.store(row, f32x4.add(v128.load(row, 112), f32x4.mul(factor, part7)), 112);
  }
}

/** @inline */
export function dot(left: usize, right: usize): f32 {
  let even = f32x4.mul(v128.load(left, 0), v128.load(right, 0));
  let odd = f32x4.mul(v128.load(left, 16), v128.load(right, 16));
  even = f32x4.add(even, f32x4.mul(v128.load(left, 32), v128.load(right, 32)));
  odd = f32x4.add(odd, f32x4.mul(v128.load(left, 48), v128.load(right, 48)));
  even = f32x4.add(even, f32x4.mul(v128.load(left, 64), v128.load(right, 64)));
  odd = f32x4.add(odd, f32x4.mul(v128.load(left, 80), v128.load(right, 80)));
  even = f32x4.add(even, f32x4.mul(v128.load(left, 96), v128.load(right, 96)));
  odd = f32x4.add(odd, f32x4.mul(v128.load(left, 112), v128.load(right, 112)));
  let sum = f32x4.add(even, odd);
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** @inline */
export function clamp(values: v128, least: f32, most: f32): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(least)), f32x4.splat(most));
}
