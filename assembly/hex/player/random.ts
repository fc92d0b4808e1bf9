// Xorshift generators: one scalar, and four side by side in a vector.

const GOLDEN_RATIO: u32 = 0x9e3779b9;

/** The first state of one of a seed's streams. It is never zero, where xorshift would stay. */
function stateOf(seed: u32, stream: u32): u32 {
  let mixed = seed + (stream + 1) * GOLDEN_RATIO;
  mixed = (mixed ^ (mixed >> 16)) * 0x85ebca6b;
  mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35;
  mixed ^= mixed >> 16;
  return mixed ? mixed : 1;
}

@unmanaged
export class Random {
  private vector: v128;
  private scalar: u32;

  /** Call it before the first number is drawn. */
  seed(seed: u32): void {
    this.scalar = stateOf(seed, 4);
    this.vector = i32x4(stateOf(seed, 0), stateOf(seed, 1), stateOf(seed, 2), stateOf(seed, 3));
  }

  /** A number from 0 up to `bound`, which is small. */
  @inline below(bound: i32): i32 {
    let state = this.scalar;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    this.scalar = state;
    return <i32>(((state >> 16) * bound) >> 16);
  }

  @inline bits(): v128 {
    let state = this.vector;
    state = v128.xor(state, i32x4.shl(state, 13));
    state = v128.xor(state, i32x4.shr_u(state, 17));
    state = v128.xor(state, i32x4.shl(state, 5));
    this.vector = state;
    return state;
  }
}
