// Fill-in: stones that can be added without changing the winner, whoever is to move.
//
// A dead cell may take either colour. Two neighbours are captured by a colour when its stone in
// either kills the other: it answers an intrusion with the second cell, so both are as good as its
// own. Patterns look only at stones, so they stay true whatever is played around them later.
import { loadAt, storeAt } from '../../common/memory';
import { ALL_DIRECTIONS, BLACK, Board, DIRECTIONS, neighbourOf, neighboursOf } from './board';
import { opposite, WHITE } from './board';
import { CellSet, copy, first, has, intersect, next, NO_CELL, remove } from './cell-set';
import { SET_CAPACITY, subtract, unite } from './cell-set';
import { isDead, isFragile, killersOf } from './patterns';
import { reserve, reserveSets } from './scratch';

export const TRAIL_BYTES: usize = 16 + 4 * SET_CAPACITY;

/** The steps of one fill-in, in order: a captured pair, or a dead cell paired with itself. */
@unmanaged
export class Trail {
  length: i32;

  static reserve(): Trail {
    return changetype<Trail>(reserve(TRAIL_BYTES));
  }

  @inline cellAt(step: i32, which: i32): i32 {
    return loadAt<u16>(changetype<usize>(this) + 16, 2 * step + which, 2 * this.length);
  }

  @inline push(cell: i32, partner: i32): void {
    const cells = changetype<usize>(this) + 16;
    storeAt<u16>(cells, 2 * this.length, 2 * SET_CAPACITY, <u16>cell);
    storeAt<u16>(cells, 2 * this.length + 1, 2 * SET_CAPACITY, <u16>partner);
    this.length++;
  }
}

let pending: CellSet = 0;
let outside: CellSet = 0;
let worstCase = changetype<Board>(0);

export function attachFillIn(): void {
  pending = reserveSets();
  outside = reserveSets();
  worstCase = Board.reserve();
}

/** The neighbour with which `colour` has captured the cell, or NO_CELL. @inline */
function capturedWith(board: Board, cell: i32, colour: i32): i32 {
  for (let killers = killersOf(board, cell, colour); killers != 0; killers &= killers - 1) {
    const direction = ctz(killers);
    const partner = neighbourOf(cell, direction);
    if ((killersOf(board, partner, colour) >> opposite(direction)) & 1) return partner;
  }
  return NO_CELL;
}

/** @inline */
function takePending(board: Board): i32 {
  intersect(pending, pending, board.empty);
  let cell = first(pending);
  while (cell >= 0 && !isFragile(board, cell)) cell = next(pending, cell);
  if (cell >= 0) remove(pending, cell);
  return cell;
}

function fill(board: Board, cell: i32, partner: i32, colour: i32): void {
  board.place(cell, colour);
  if (partner != cell) board.place(partner, colour);
  unite(pending, pending, neighboursOf(cell));
  unite(pending, pending, neighboursOf(partner));
}

/** Fills in for both colours, starting from the cells whose rings have `changed`. */
export function fillIn(board: Board, changed: CellSet, trail: Trail): void {
  trail.length = 0;
  copy(pending, changed);
  for (let cell = takePending(board); cell >= 0; cell = takePending(board)) {
    // A dead cell takes the colour that prevails around it, which completes the most patterns.
    const ring = board.ring(cell);
    let colour = popcnt(ring & ALL_DIRECTIONS) >= popcnt(ring >> DIRECTIONS) ? BLACK : WHITE;
    let partner = isDead(board, cell) ? cell : capturedWith(board, cell, colour);
    if (partner < 0) {
      colour ^= 1;
      partner = capturedWith(board, cell, colour);
    }
    if (partner < 0) continue;
    fill(board, cell, partner, colour);
    trail.push(cell, partner);
  }
}

/** Gives `colour` the dead cells and those it has captured, and the other colour nothing. */
export function fillInFor(colour: i32, board: Board, changed: CellSet): void {
  copy(pending, changed);
  for (let cell = takePending(board); cell >= 0; cell = takePending(board)) {
    const partner = isDead(board, cell) ? cell : capturedWith(board, cell, colour);
    if (partner >= 0) fill(board, cell, partner, colour);
  }
}

/**
 * A proof is a set of empty cells with which the winner wins even if the loser is given all the
 * others. This drops the cells that would then be dead, or captured by the loser.
 */
export function shrinkProof(proof: CellSet, winner: i32, board: Board): void {
  worstCase.copyFrom(board);
  subtract(outside, board.empty, proof);
  worstCase.placeAll(outside, winner ^ 1);
  fillInFor(winner ^ 1, worstCase, proof);
  copy(proof, worstCase.empty);
}

/** Whether the loser may have both of two empty cells for nothing; if so, they are given. */
function concede(cell: i32, partner: i32, loser: i32): bool {
  // With the winner's stone in one of a captured pair the other is dead, so one test is enough.
  worstCase.place(cell, loser);
  if (isDead(worstCase, partner)) {
    worstCase.place(partner, loser);
    return true;
  }
  worstCase.takeBack(cell, loser);
  return false;
}

/**
 * Turns a proof for a `filled` board into one for the position before the `trail`. The winner's
 * captured cells are part of the reason for the win, so they join the proof unless they are idle.
 */
export function liftProof(proof: CellSet, winner: i32, filled: Board, trail: Trail): void {
  const loser = winner ^ 1;
  shrinkProof(proof, winner, filled);
  for (let step = trail.length - 1; step >= 0; step--) {
    const cell = trail.cellAt(step, 0);
    const partner = trail.cellAt(step, 1);
    if (!has(filled.stones(winner), cell)) continue;
    worstCase.takeBack(cell, winner);
    if (partner == cell) {
      worstCase.place(cell, loser);
    } else {
      worstCase.takeBack(partner, winner);
      if (!concede(cell, partner, loser)) concede(partner, cell, loser);
    }
  }
  fillInFor(loser, worstCase, worstCase.empty);
  copy(proof, worstCase.empty);
}

/** The winner's stones that the last proof to be shrunk or lifted needs: dead ones are left out. */
export function findNeededStones(winner: i32): CellSet {
  const stones = worstCase.stones(winner);
  copy(pending, stones);
  for (let cell = first(pending); cell >= 0; cell = first(pending)) {
    remove(pending, cell);
    if (!isDead(worstCase, cell)) continue;
    worstCase.takeBack(cell, winner);
    worstCase.place(cell, winner ^ 1);
    unite(pending, pending, neighboursOf(cell));
    intersect(pending, pending, stones);
  }
  return stones;
}
