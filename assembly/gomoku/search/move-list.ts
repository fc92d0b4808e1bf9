import { addressOf } from '../../common/memory';
import { MAX_CELLS } from '../board/rules';

const CELL_BITS = 9;
/** A vector is read past the last move. */
const CAPACITY = MAX_CELLS + 4;
const HEADER_BYTES: usize = 16;
export const MOVE_LIST_BYTES: usize = HEADER_BYTES + CAPACITY * sizeof<i32>();

/** A move is its merit above its cell, so that moves compare as numbers. @inline */
export function cellOf(move: i32): i32 {
  return move & ((1 << CELL_BITS) - 1);
}

/** @inline */
export function meritOf(move: i32): i32 {
  return move >> CELL_BITS;
}

/** The moves that a position has yet to try. Most searches take only a few, so it is not sorted. */
@unmanaged
export class MoveList {
  length: i32;

  @inline add(cell: i32, merit: i32): void {
    store<i32>(this.slot(this.length++), (merit << CELL_BITS) | cell);
  }

  @inline at(index: i32): i32 {
    return load<i32>(this.slot(index));
  }

  @inline removeAt(index: i32): void {
    store<i32>(this.slot(index), this.at(--this.length));
  }

  /** Removes and returns the move of the highest merit. */
  takeBest(): i32 {
    const end = this.slot(this.length);
    let best = i32x4.splat(i32.MIN_VALUE);
    v128.store(end, best);
    for (let at = this.slot(0); at < end; at += 16) best = i32x4.max_s(best, v128.load(at));
    best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
    best = i32x4.max_s(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
    let index = 0;
    let found = 0;
    while (!(found = i32x4.bitmask(i32x4.eq(best, v128.load(this.slot(index)))))) index += 4;
    this.removeAt(index + ctz(found));
    return i32x4.extract_lane(best, 0);
  }

  @inline private slot(index: i32): usize {
    return addressOf<i32>(changetype<usize>(this) + HEADER_BYTES, index, CAPACITY);
  }
}
