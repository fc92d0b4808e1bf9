// Which lemmas may fit a position, for 128 of them at a time.
//
//     block:  │ a1: footprints, stones │ b1: footprints, stones │ …     bit n is the block's nth lemma
//
// The index only says where to look, so a thread may read it while another writes.
import { Arena, Span } from '../../common/arena';
import { CellSet, first, has, next } from '../knowledge/cell-set';

export const BLOCK_LEMMAS: i32 = 128;
const COLUMN_BYTES: usize = 32;
const STONES_OFFSET: usize = 16;

/** Some cells, as the offsets of their columns in a block. */
@unmanaged
export class Columns {
  private offsets: Span<u32>;
  private end: usize;

  static create(arena: Arena, cellCount: i32): Columns {
    const columns = arena.make<Columns>();
    columns.offsets = arena.span<u32>(cellCount + 1);
    return columns;
  }

  choose(cells: CellSet): void {
    let count = 0;
    for (let cell = first(cells); cell >= 0; cell = next(cells, cell)) {
      this.offsets[count++] = <u32>(COLUMN_BYTES * cell);
    }
    this.end = this.offsets.addressOf(count);
  }

  /** The lemmas whose footprints have any of these cells. */
  @inline touching(block: usize): v128 {
    let any = i64x2.splat(0);
    for (let at = changetype<usize>(this.offsets), end = this.end; at < end; at += 4) {
      any = v128.or(any, v128.load(block + load<u32>(at)));
    }
    return any;
  }

  /** The lemmas that need stones on two or more of these cells. */
  @inline needingTwo(block: usize): v128 {
    let one = i64x2.splat(0);
    let two = one;
    for (let at = changetype<usize>(this.offsets), end = this.end; at < end; at += 4) {
      const needing = v128.load(block + load<u32>(at), STONES_OFFSET);
      two = v128.or(two, v128.and(one, needing));
      one = v128.or(one, needing);
    }
    return two;
  }
}

/** @inline */
function setBit(address: usize, bit: i32, value: bool): void {
  store<u8>(address, ((<i32>load<u8>(address)) & ~(1 << bit)) | ((<i32>value) << bit));
}

@unmanaged
export class LemmaIndex {
  private columns: Span<v128>;
  private cellCount: i32;

  static create(arena: Arena, capacity: i32, cellCount: i32): LemmaIndex {
    const index = arena.make<LemmaIndex>();
    index.columns = arena.dirtySpan<v128>((capacity / BLOCK_LEMMAS) * 2 * cellCount);
    index.cellCount = cellCount;
    return index;
  }

  @inline blockOf(place: i32): usize {
    return this.columns.addressOf((place / BLOCK_LEMMAS) * 2 * this.cellCount);
  }

  enter(place: i32, footprint: CellSet, stones: CellSet): void {
    let address = this.blockOf(place) + (place % BLOCK_LEMMAS) / 8;
    for (let cell = 0; cell < this.cellCount; cell++, address += COLUMN_BYTES) {
      setBit(address, place % 8, has(footprint, cell));
      setBit(address + STONES_OFFSET, place % 8, has(stones, cell));
    }
  }
}
