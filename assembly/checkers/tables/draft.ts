import { Arena, Span } from '../../common/arena';
import { loadAt, storeAt } from '../../common/memory';
import { armyCount, kingsOfArmy, menOfArmy } from './armies';

@unmanaged
export class Army {
  /** Every square if a king stands on a man, so that the army collides with any other. */
  pieces: u32;
  kings: u32;
}

/** A slice while it is being solved. */
@unmanaged
export class Draft {
  entries: usize;
  /** For each entry, how many of its moves may yet avoid a loss; 0 once nothing can change it. */
  hopes: Span<u8>;
  /** The mover's armies, by column. Those of the rows are the twin's. */
  armies: Span<u64>;
  columns: i32;
  size: i32;
  /** The slice with the other side to move, which is this one if the material is equal. */
  twin: Draft;

  @inline
  army(column: i32): Army {
    return changetype<Army>(this.armies.addressOf(column));
  }

  @inline
  entry(index: i32): i32 {
    return loadAt<u8>(this.entries, index, this.size);
  }

  @inline
  hope(index: i32): i32 {
    return this.hopes[index];
  }

  @inline
  set(index: i32, entry: i32, hopes: i32): void {
    storeAt<u8>(this.entries, index, this.size, u8(entry));
    this.hopes[index] = u8(hopes);
  }

  /** Takes its working memory from `scratch`. */
  open(entries: usize, scratch: Arena, men: i32, kings: i32, rows: i32): void {
    this.entries = entries;
    this.columns = armyCount(men, kings);
    this.size = this.columns * rows;
    this.armies = scratch.dirtySpan<u64>(this.columns);
    this.hopes = scratch.dirtySpan<u8>(this.size);
    // Each set of men goes with the same run of sets of kings, so both are worked out only once.
    const kingSets = armyCount(0, kings);
    let itsMen: u32 = 0;
    for (let column = 0; column < this.columns; column++) {
      if (column % kingSets == 0) itsMen = menOfArmy(column, men, kings);
      const army = this.army(column);
      army.kings =
        column < kingSets ? kingsOfArmy(column, kings) : this.army(column - kingSets).kings;
      army.pieces = itsMen & army.kings ? ~0 : itsMen | army.kings;
    }
  }
}
