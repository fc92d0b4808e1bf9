let state: u64 = 0;

export function seedRandom(seed: u32): void {
  state = seed;
}

/** A whole number below `bound`, by SplitMix64. */
export function randomBelow(bound: u32): u32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return u32(((mixed >> 32) * u64(bound)) >> 32);
}
