// Xorshift generators: one scalar, and four side by side in a vector.

const GOLDEN_RATIO: u32 = 0x9e3779b9;

let scalar: u32 = 1;
let vector = i32x4.splat(1);

/** The first state of one of a seed's streams. It is never zero, where xorshift would stay. */
function stateOf(seed: u32, stream: u32): u32 {
  let mixed = seed + (stream + 1) * GOLDEN_RATIO;
  mixed = (mixed ^ (mixed >> 16)) * 0x85ebca6b;
  mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35;
  mixed ^= mixed >> 16;
  return mixed ? mixed : 1;
}

export function seedRandom(seed: u32): void {
  scalar = stateOf(seed, 4);
  vector = i32x4(stateOf(seed, 0), stateOf(seed, 1), stateOf(seed, 2), stateOf(seed, 3));
}

/** A number from 0 up to `bound`, which is small. @inline */
export function randomBelow(bound: i32): i32 {
  let state = scalar;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  scalar = state;
  return <i32>(((state >> 16) * bound) >> 16);
}

/** @inline */
export function randomBits(): v128 {
  let state = vector;
  state = v128.xor(state, i32x4.shl(state, 13));
  state = v128.xor(state, i32x4.shr_u(state, 17));
  state = v128.xor(state, i32x4.shl(state, 5));
  vector = state;
  return state;
}
