// Playouts with no tree: who wins how many.
import { Arena } from '../../common/arena';
import { Board } from './board';
import { countLanes, LANES, Playouts } from './playouts';
import { Random } from './random';

const FNV_PRIME: u32 = 0x01000193;

/** The first `count` lanes. */
function firstLanes(count: i32): v128 {
  const low = count >= 64 ? -1 : ((<i64>1) << count) - 1;
  const high = count >= LANES ? -1 : ((<i64>1) << max(count - 64, 0)) - 1;
  return i64x2(low, high);
}

@unmanaged
export class Census {
  /** Black's wins so far, and a hash of which games those were. */
  blackWins: f64;
  checksum: u32;
  private playouts: Playouts;

  static create(arena: Arena, board: Board, seed: u32): Census {
    const census = arena.make<Census>();
    const random = arena.make<Random>();
    random.seed(seed);
    census.playouts = Playouts.create(arena, board, random);
    return census;
  }

  /** Plays `count` more games. */
  run(count: i32): void {
    for (let left = count; left > 0; left -= LANES) {
      this.playouts.playBatch(-1);
      const wins = v128.and(this.playouts.blackWins(), firstLanes(left));
      this.blackWins += countLanes(wins);
      let checksum = (this.checksum ^ i32x4.extract_lane(wins, 0)) * FNV_PRIME;
      checksum = (checksum ^ i32x4.extract_lane(wins, 1)) * FNV_PRIME;
      checksum = (checksum ^ i32x4.extract_lane(wins, 2)) * FNV_PRIME;
      this.checksum = (checksum ^ i32x4.extract_lane(wins, 3)) * FNV_PRIME;
    }
  }
}
