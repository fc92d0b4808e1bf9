// A short list of carriers between the same two ends, none of which contains another.
import { loadAt, storeAt } from '../../common/memory';
import { CellSet, copy, fill, intersect, SET_BYTES, setAt, sizeOf, within } from './cell-set';

const HEADER_BYTES: usize = 16;

/** In memory: the header, `common`, the carriers, then their keys. */
@unmanaged
export class Carriers {
  count: i32;
  capacity: i32;

  @inline static bytesFor(capacity: i32): usize {
    return HEADER_BYTES + SET_BYTES * (1 + capacity) + ((2 * capacity + 15) & ~15);
  }

  @inline reset(capacity: i32): void {
    this.count = 0;
    this.capacity = capacity;
    fill(this.common);
  }

  /** The cells in every carrier that was ever added. */
  @inline get common(): CellSet {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  @inline at(index: i32): CellSet {
    return setAt(this.common + SET_BYTES, index, this.capacity);
  }

  @inline private get keys(): usize {
    return this.common + SET_BYTES * (1 + this.capacity);
  }

  /** The move that completes a semi-connection. */
  @inline keyAt(index: i32): i32 {
    return loadAt<i16>(this.keys, index, this.count);
  }

  /** The index of the smallest carrier. */
  smallest(): i32 {
    let best = 0;
    for (let index = 1; index < this.count; index++) {
      if (sizeOf(this.at(index)) < sizeOf(this.at(best))) best = index;
    }
    return best;
  }

  /**
   * Adds a carrier in place of those that contain it, and returns whether it was new and had room.
   * The second half of the list is kept for carriers that avoid a cell which all the others need.
   */
  @inline offer(carrier: CellSet, key: i32): bool {
    let replaces = 0;
    const end = this.at(0) + SET_BYTES * this.count;
    for (let other = this.at(0); other < end; other += SET_BYTES) {
      if (within(other, carrier)) return false;
      replaces |= <i32>within(carrier, other);
    }
    if (replaces) this.dropAround(carrier);
    if (this.count == this.capacity) return false;
    if (2 * this.count >= this.capacity && within(this.common, carrier)) return false;
    intersect(this.common, this.common, carrier);
    this.put(this.count++, carrier, key);
    return true;
  }

  /** Adds a carrier that needs no key. There must be room. */
  @inline append(carrier: CellSet): void {
    intersect(this.common, this.common, carrier);
    copy(this.at(this.count++), carrier);
  }

  private dropAround(carrier: CellSet): void {
    for (let index = this.count - 1; index >= 0; index--) {
      if (!within(carrier, this.at(index))) continue;
      this.put(index, this.at(this.count - 1), this.keyAt(this.count - 1));
      this.count--;
    }
  }

  @inline private put(index: i32, carrier: CellSet, key: i32): void {
    copy(this.at(index), carrier);
    storeAt<i16>(this.keys, index, this.capacity, <i16>key);
  }
}
