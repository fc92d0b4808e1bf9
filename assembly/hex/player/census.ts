// Playouts with no tree: who wins how many.
import { blackWins, countLanes, LANES, playBatch } from './playouts';

const FNV_PRIME: u32 = 0x01000193;

/** Black's wins in `runPlayouts`, and a hash of which games those were. */
export let playoutBlackWins: f64 = 0;
export let playoutChecksum: u32 = 0;

export function resetPlayouts(): void {
  playoutBlackWins = 0;
  playoutChecksum = 0;
}

/** The first `count` lanes. */
function firstLanes(count: i32): v128 {
  const low = count >= 64 ? -1 : ((<i64>1) << count) - 1;
  const high = count >= LANES ? -1 : ((<i64>1) << max(count - 64, 0)) - 1;
  return i64x2(low, high);
}

/** Plays `count` more games from the root, with no tree. */
export function runPlayouts(count: i32): void {
  for (let left = count; left > 0; left -= LANES) {
    playBatch(-1);
    const wins = v128.and(blackWins(), firstLanes(left));
    playoutBlackWins += countLanes(wins);
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 0)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 1)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 2)) * FNV_PRIME;
    playoutChecksum = (playoutChecksum ^ i32x4.extract_lane(wins, 3)) * FNV_PRIME;
  }
}
