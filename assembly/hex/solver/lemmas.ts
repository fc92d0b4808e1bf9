// Proofs, kept in a form that fits other positions than their own.
//
// A lemma says that a colour wins, even moving second, if it has certain stones and the other
// colour has no cell of a certain carrier. The rest of the board does not matter. Where just one
// of the stones is missing, the lemma is a semi-connection of the edges with that cell as its key.
import { Arena, Span } from '../../common/arena';
import { Lock } from '../../common/threads';
import { opponentOf, placeOf } from '../colours';
import { Board } from '../knowledge/board';
import { Carriers } from '../knowledge/carriers';
import { CellSet, CellSets, copy, first, intersect, newSet, overlap } from '../knowledge/cell-set';
import { SET_BYTES, sizeOf, unite } from '../knowledge/cell-set';
import { BLOCK_LEMMAS, Columns, LemmaIndex } from './lemma-index';

/** For each colour. Every new position is tried on all of them, so only the latest are kept. */
const MAX_LEMMAS: i32 = 32768;
/** They take no more than one part in this many of the solver's memory. */
const MEMORY_PARTS: i32 = 4;
const MAX_MATCHES: i32 = 32;

@unmanaged
export class Lemmas {
  /** For each colour: a power of two, and a whole number of the index's blocks. */
  capacity: i32;
  index: LemmaIndex;
  lock: Lock;

  /** Each lemma's stones, and then its footprint: the stones and the carrier together. */
  private sets: CellSets;
  private counts: Span<u32>;

  static create(arena: Arena, cellCount: i32, lock: Lock): Lemmas {
    const lemmas = arena.make<Lemmas>();
    let capacity = MAX_LEMMAS;
    // Two sets for each colour, and as much again at most for the index.
    while (SET_BYTES * 8 * capacity * MEMORY_PARTS > arena.room) capacity >>= 1;
    lemmas.capacity = capacity;
    lemmas.index = LemmaIndex.create(arena, 2 * capacity, cellCount);
    lemmas.lock = lock;
    lemmas.sets = CellSets.create(arena, 4 * capacity);
    lemmas.counts = arena.span<u32>(2);
    return lemmas;
  }

  /** How many lemmas a colour has ever had. */
  @inline count(colour: i32): u32 {
    return this.counts[placeOf(colour)];
  }

  /** Where a colour's lemma of this number is, or the later one that has replaced it. */
  @inline placeFor(colour: i32, serial: u32): i32 {
    return placeOf(colour) * this.capacity + (serial & (this.capacity - 1));
  }

  @inline stonesAt(place: i32): CellSet {
    return this.sets.at(2 * place);
  }

  @inline footprintAt(place: i32): CellSet {
    return this.sets.at(2 * place + 1);
  }

  add(colour: i32, stones: CellSet, carrier: CellSet): void {
    if (!this.lock.acquireToFinish()) return;
    const place = this.placeFor(colour, this.count(colour));
    copy(this.stonesAt(place), stones);
    unite(this.footprintAt(place), stones, carrier);
    this.index.enter(place, this.footprintAt(place), stones);
    this.counts[placeOf(colour)]++;
    this.lock.release();
  }
}

/** One thread's way into the lemmas. */
@unmanaged
export class Matcher {
  private matches: Carriers;
  private blockers: Columns;
  private empties: Columns;
  private missing: CellSet;
  private carrier: CellSet;

  static create(arena: Arena, cellCount: i32): Matcher {
    const matcher = arena.make<Matcher>();
    matcher.matches = arena.make<Carriers>(Carriers.bytesFor(MAX_MATCHES));
    matcher.blockers = Columns.create(arena, cellCount);
    matcher.empties = Columns.create(arena, cellCount);
    matcher.missing = newSet(arena);
    matcher.carrier = newSet(arena);
    return matcher;
  }

  /**
   * The connections of a colour's edges that follow from its lemmas with numbers from `since` up to
   * `end`. A full one has NO_CELL for its key, and comes alone. The list lasts until the next call.
   */
  match(lemmas: Lemmas, board: Board, colour: i32, since: u32, end: u32): Carriers {
    this.matches.reset(MAX_MATCHES);
    if (since == end) return this.matches;
    this.blockers.choose(board.stones(opponentOf(colour)));
    this.empties.choose(board.empty);
    const start = end - min<u32>(end - since, lemmas.capacity);
    for (let base = start & -BLOCK_LEMMAS; base < end; base += BLOCK_LEMMAS) {
      const block = lemmas.index.blockOf(lemmas.placeFor(colour, base));
      let fitting = v128.not(this.blockers.touching(block));
      if (!v128.any_true(fitting)) continue;
      fitting = v128.andnot(fitting, this.empties.needingTwo(block));
      for (let half = 0; half < BLOCK_LEMMAS; half += 64) {
        let bits = half ? i64x2.extract_lane(fitting, 1) : i64x2.extract_lane(fitting, 0);
        for (; bits != 0; bits &= bits - 1) {
          const serial = base + half + <u32>ctz(bits);
          if (serial < start || serial >= end) continue;
          if (this.take(lemmas, lemmas.placeFor(colour, serial), board, colour))
            return this.matches;
        }
      }
    }
    return this.matches;
  }

  /** Lists a lemma if it really fits, and returns whether it is a full connection. */
  private take(lemmas: Lemmas, place: i32, board: Board, colour: i32): bool {
    if (!lemmas.lock.acquireToFinish()) return false;
    const blocked = overlap(lemmas.footprintAt(place), board.stones(opponentOf(colour)));
    intersect(this.missing, lemmas.stonesAt(place), board.empty);
    intersect(this.carrier, lemmas.footprintAt(place), board.empty);
    lemmas.lock.release();
    if (blocked || sizeOf(this.missing) > 1) return false;
    const key = first(this.missing);
    if (key < 0) this.matches.reset(MAX_MATCHES);
    this.matches.offer(this.carrier, key);
    return key < 0;
  }
}
