// What a cell's ring says of it: whether it is dead, and which further stone would kill it.
// A cell is dead when its colour cannot change the winner, however the board is filled.
import { addressOf, loadAt } from '../../common/memory';
import { ALL_DIRECTIONS, Board, DIRECTIONS } from './board';
import { DEAD_RING_COUNT, DEAD_RINGS } from './dead-rings';
import { reserve } from './scratch';

const RING_BITS: i32 = 2 * DIRECTIONS;
const RINGS: i32 = 1 << RING_BITS;
/** An entry of the table has this flag, or else the ring bits of the stones that would kill. */
const DEAD: i32 = RINGS;

let table: usize = 0;

/** Whether the cell is dead or one stone from it. Most cells are neither. @inline */
export function isFragile(board: Board, cell: i32): bool {
  return loadAt<u16>(table, board.ring(cell), RINGS) != 0;
}

/** @inline */
export function isDead(board: Board, cell: i32): bool {
  return (loadAt<u16>(table, board.ring(cell), RINGS) & DEAD) != 0;
}

/** The directions, as bits, in which a stone of `colour` would kill the cell. @inline */
export function killersOf(board: Board, cell: i32, colour: i32): i32 {
  return (
    ((<i32>loadAt<u16>(table, board.ring(cell), RINGS)) >> (DIRECTIONS * colour)) & ALL_DIRECTIONS
  );
}

function mark(ring: i32, bits: i32): void {
  const address = addressOf<u16>(table, ring, RINGS);
  store<u16>(address, load<u16>(address) | (<u16>bits));
}

export function attachPatterns(): void {
  table = reserve(2 * RINGS);
  memory.fill(table, 0, 2 * RINGS);
  for (let ring = 0; ring < RINGS; ring++) {
    if (ring & (ring >> DIRECTIONS)) continue; // Two stones in one cell.
    for (let index = 0; index < DEAD_RING_COUNT; index++) {
      const pattern: i32 = loadAt<u16>(DEAD_RINGS, index, DEAD_RING_COUNT);
      if ((ring & pattern) != pattern) continue;
      mark(ring, DEAD);
      for (let stones = ring; stones != 0; stones &= stones - 1) {
        const stone = stones & -stones;
        mark(ring ^ stone, stone);
      }
    }
  }
}
