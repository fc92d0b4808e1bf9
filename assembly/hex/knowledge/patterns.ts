// What a cell's ring says of it: whether it is dead, and which further stone would kill it.
// A cell is dead when its colour cannot change the winner, however the board is filled.
//
//       4   5        A ring holds a cell's six neighbours: bit d is a black stone in
//     3   *   0      direction d, and bit 6 + d a white one. Beyond the rim, the edges
//       2   1        count as stones of their owners.
import { Arena, Span } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { placeOf } from '../colours';
import { DEAD_RING_COUNT, DEAD_RINGS } from './dead-rings';

export const DIRECTIONS: i32 = 6;
const ALL_DIRECTIONS: i32 = (1 << DIRECTIONS) - 1;
const RING_BITS: i32 = 2 * DIRECTIONS;
const RINGS: i32 = 1 << RING_BITS;
/** An entry of the table has this flag, or else the ring bits of the stones that would kill. */
const DEAD: i32 = RINGS;

/** @inline */
export function opposite(direction: i32): i32 {
  return direction < 3 ? direction + 3 : direction - 3;
}

/** @inline */
export function ringBit(colour: i32, direction: i32): i32 {
  return 1 << (DIRECTIONS * placeOf(colour) + direction);
}

/** The directions, as bits, in which a ring has a stone of `colour`. @inline */
export function stonesIn(ring: i32, colour: i32): i32 {
  return (ring >> (DIRECTIONS * placeOf(colour))) & ALL_DIRECTIONS;
}

/** A table with an entry for every ring. */
@unmanaged
export class Patterns {
  static create(arena: Arena): Patterns {
    const table = arena.span<u16>(RINGS);
    for (let ring = 0; ring < RINGS; ring++) {
      if (ring & (ring >> DIRECTIONS)) continue; // Two stones in one cell.
      for (let index = 0; index < DEAD_RING_COUNT; index++) {
        const pattern: i32 = loadAt<u16>(DEAD_RINGS, index, DEAD_RING_COUNT);
        if ((ring & pattern) != pattern) continue;
        table[ring] |= <u16>DEAD;
        for (let stones = ring; stones != 0; stones &= stones - 1) {
          const stone = stones & -stones;
          table[ring ^ stone] |= <u16>stone;
        }
      }
    }
    return changetype<Patterns>(table);
  }

  /** Whether the cell is dead or one stone from it. Most cells are neither. */
  @inline isFragile(ring: i32): bool {
    return this.entry(ring) != 0;
  }

  @inline isDead(ring: i32): bool {
    return (this.entry(ring) & DEAD) != 0;
  }

  /** The directions, as bits, in which a stone of `colour` would kill the cell. */
  @inline killers(ring: i32, colour: i32): i32 {
    return stonesIn(this.entry(ring), colour);
  }

  @inline private entry(ring: i32): i32 {
    return changetype<Span<u16>>(this)[ring];
  }
}
