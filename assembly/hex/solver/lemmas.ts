// Proofs, kept in a form that fits other positions than their own.
//
// A lemma says that a colour wins, even moving second, if it has certain stones and the other
// colour has no cell of a certain carrier. The rest of the board does not matter. Where just one
// of the stones is missing, the lemma is a semi-connection of the edges with that cell as its key.
import { addressOf } from '../../common/memory';
import { Board } from '../knowledge/board';
import { Carriers } from '../knowledge/carriers';
import { CellSet, copy, first, intersect, overlap, setAt } from '../knowledge/cell-set';
import { SET_BYTES, sizeOf, unite } from '../knowledge/cell-set';
import { reserve, reserveSets, scratchLeft } from '../knowledge/scratch';

/** For each colour. They are scanned one by one, so only the latest are kept. */
const MAX_LEMMAS: i32 = 4096;
/** They take no more than one part in this many of the solver's memory. */
const MEMORY_PARTS: i32 = 4;
const MAX_MATCHES: i32 = 32;

/** Each lemma's stones and carrier together, apart from the stones so that a scan is dense. */
let footprints: usize = 0;
let stoneSets: usize = 0;
/** A power of two. */
let capacity: i32 = 0;
let counts: usize = 0;
let matches = changetype<Carriers>(0);
let cells: CellSet = 0;

export function attachLemmas(): void {
  capacity = MAX_LEMMAS;
  while (SET_BYTES * 4 * capacity * MEMORY_PARTS > scratchLeft()) capacity >>= 1;
  footprints = reserveSets(2 * capacity);
  stoneSets = reserveSets(2 * capacity);
  counts = reserve(8);
  store<u64>(counts, 0);
  matches = changetype<Carriers>(reserve(Carriers.bytesFor(MAX_MATCHES)));
  matches.capacity = MAX_MATCHES;
  cells = reserveSets();
}

/** How many lemmas a colour has ever had. @inline */
export function lemmaCount(colour: i32): u32 {
  return load<u32>(addressOf<u32>(counts, colour, 2));
}

/** @inline */
function setOf(sets: usize, colour: i32, serial: u32): CellSet {
  return setAt(sets, colour * capacity + (serial & (capacity - 1)), 2 * capacity);
}

export function addLemma(colour: i32, stones: CellSet, carrier: CellSet): void {
  const serial = lemmaCount(colour);
  copy(setOf(stoneSets, colour, serial), stones);
  unite(setOf(footprints, colour, serial), stones, carrier);
  store<u32>(addressOf<u32>(counts, colour, 2), serial + 1);
}

/**
 * The connections of a colour's edges that follow from its lemmas, from number `since` on. A full
 * one has NO_CELL for its key. The list is valid until the next call.
 */
export function matchLemmas(board: Board, colour: i32, since: u32): Carriers {
  const end = lemmaCount(colour);
  const blockers = board.stones(colour ^ 1);
  matches.count = 0;
  for (let serial = end - min<u32>(end - since, capacity); serial != end; serial++) {
    const footprint = setOf(footprints, colour, serial);
    if (overlap(footprint, blockers)) continue;
    intersect(cells, setOf(stoneSets, colour, serial), board.empty);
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
