// Proofs, kept in a form that fits other positions than their own.
//
// A lemma says that a colour wins, even moving second, if it has certain stones and the other
// colour has no cell of a certain carrier. The rest of the board does not matter. Where just one
// of the stones is missing, the lemma is a semi-connection of the edges with that cell as its key.
import { Arena, Span } from '../../common/arena';
import { opponentOf, placeOf } from '../colours';
import { Board } from '../knowledge/board';
import { Carriers } from '../knowledge/carriers';
import { add, CellSet, CellSets, copy, first, intersect, newSet } from '../knowledge/cell-set';
import { overlap, SET_BYTES, sizeOf, unite } from '../knowledge/cell-set';

/** For each colour. They are scanned one by one, so only the latest are kept. */
const MAX_LEMMAS: i32 = 4096;
/** They take no more than one part in this many of the solver's memory. */
const MEMORY_PARTS: i32 = 4;
const MAX_MATCHES: i32 = 32;

@unmanaged
export class Lemmas {
  /** Each lemma's stones and carrier together, apart from the stones so that a scan is dense. */
  private footprints: CellSets;
  private stoneSets: CellSets;
  /** A power of two. */
  private capacity: i32;
  private counts: Span<u32>;
  private matches: Carriers;
  private cells: CellSet;

  static create(arena: Arena): Lemmas {
    const lemmas = arena.make<Lemmas>();
    let capacity = MAX_LEMMAS;
    while (SET_BYTES * 4 * capacity * MEMORY_PARTS > arena.room) capacity >>= 1;
    lemmas.footprints = CellSets.create(arena, 2 * capacity);
    lemmas.stoneSets = CellSets.create(arena, 2 * capacity);
    lemmas.capacity = capacity;
    lemmas.counts = arena.span<u32>(2);
    lemmas.matches = arena.make<Carriers>(Carriers.bytesFor(MAX_MATCHES));
    lemmas.matches.capacity = MAX_MATCHES;
    lemmas.cells = newSet(arena);
    return lemmas;
  }

  /** How many lemmas a colour has ever had. */
  @inline count(colour: i32): u32 {
    return this.counts[placeOf(colour)];
  }

  add(colour: i32, stones: CellSet, carrier: CellSet): void {
    const serial = this.count(colour);
    copy(this.setOf(this.stoneSets, colour, serial), stones);
    unite(this.setOf(this.footprints, colour, serial), stones, carrier);
    this.counts[placeOf(colour)] = serial + 1;
  }

  /**
   * The connections of a colour's edges that follow from its lemmas, from number `since` on. A full
   * one has NO_CELL for its key. The list is valid until the next call.
   */
  match(board: Board, colour: i32, since: u32): Carriers {
    const matches = this.matches;
    const cells = this.cells;
    const end = this.count(colour);
    const blockers = board.stones(opponentOf(colour));
    matches.count = 0;
    for (let serial = end - min<u32>(end - since, this.capacity); serial != end; serial++) {
      const footprint = this.setOf(this.footprints, colour, serial);
      if (overlap(footprint, blockers)) continue;
      intersect(cells, this.setOf(this.stoneSets, colour, serial), board.empty);
      if (sizeOf(cells) > 1) continue;
      const key = first(cells);
      intersect(cells, footprint, board.empty);
      if (key < 0) {
        matches.count = 0;
        matches.offer(cells, key);
        break;
      }
      if (!matches.hasWithin(cells)) matches.offer(cells, key);
    }
    return matches;
  }

  @inline private setOf(sets: CellSets, colour: i32, serial: u32): CellSet {
    return sets.at(placeOf(colour) * this.capacity + (serial & (this.capacity - 1)));
  }
}
