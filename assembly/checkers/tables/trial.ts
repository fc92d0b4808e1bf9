import { exactPlies } from './slices';

/** For the benchmark: probes positions of four words each, and mixes the answers into a checksum. */
export function probeEach(positions: usize, count: i32, checksum: i32): i32 {
  for (let at = positions; count > 0; count--, at += 16) {
    const plies = exactPlies(load<u32>(at), load<u32>(at, 4), load<u32>(at, 8), load<i32>(at, 12));
    checksum = checksum * 31 + plies;
  }
  return checksum;
}
