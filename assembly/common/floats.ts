// Arrays of floats, four at a time. Every count is a multiple of four.

/** `to += factor * from`. @inline */
export function addScaled(to: usize, from: usize, factor: f32, count: i32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < usize(4 * count); at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(factors, v128.load(from + at))));
  }
}

/** @inline */
export function dot(one: usize, other: usize, count: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < usize(4 * count); at += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return low + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
}

/** `share` of the way from one to the other. @inline */
export function blend(from: v128, to: v128, share: f32): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.splat(share), f32x4.sub(to, from)));
}
