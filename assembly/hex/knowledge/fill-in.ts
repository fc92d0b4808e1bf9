// Fill-in: stones that can be added without changing the winner, whoever is to move.
//
// A dead cell may take either colour. Two neighbours are captured by a colour when its stone in
// either kills the other: it answers an intrusion with the second cell, so both are as good as its
// own. Patterns look only at stones, so they stay true whatever is played around them later.
import { Arena } from '../../common/arena';
import { loadAt, storeAt } from '../../common/memory';
import { BLACK, opponentOf, WHITE } from '../colours';
import { Board } from './board';
import { CellSet, copy, first, has, intersect, newSet, next, NO_CELL, remove } from './cell-set';
import { SET_CAPACITY, subtract, unite } from './cell-set';
import { opposite, stonesIn } from './patterns';

export const TRAIL_BYTES: usize = 16 + 4 * SET_CAPACITY;

/** The steps of one fill-in, in order: a captured pair, or a dead cell paired with itself. */
@unmanaged
export class Trail {
  length: i32;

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

/** The neighbour with which `colour` has captured the cell, or NO_CELL. @inline */
function capturedWith(board: Board, cell: i32, colour: i32): i32 {
  for (let killers = board.killersOf(cell, colour); killers != 0; killers &= killers - 1) {
    const direction = ctz(killers);
    const partner = board.grid.neighbourOf(cell, direction);
    if ((board.killersOf(partner, colour) >> opposite(direction)) & 1) return partner;
  }
  return NO_CELL;
}

/** The colour for a dead cell: the one that prevails around it completes the most patterns. @inline */
function prevailingAround(board: Board, cell: i32): i32 {
  const ring = board.ring(cell);
  return popcnt(stonesIn(ring, BLACK)) >= popcnt(stonesIn(ring, WHITE)) ? BLACK : WHITE;
}

@unmanaged
export class Filler {
  private pending: CellSet;
  private outside: CellSet;
  private worstCase: Board;

  static create(arena: Arena): Filler {
    const filler = arena.make<Filler>();
    filler.pending = newSet(arena);
    filler.outside = newSet(arena);
    filler.worstCase = Board.spare(arena);
    return filler;
  }

  /** Fills in for both colours, starting from the cells whose rings have `changed`. */
  fillIn(board: Board, changed: CellSet, trail: Trail): void {
    trail.length = 0;
    copy(this.pending, changed);
    for (let cell = this.takePending(board); cell >= 0; cell = this.takePending(board)) {
      let colour = prevailingAround(board, cell);
      let partner = board.isDead(cell) ? cell : capturedWith(board, cell, colour);
      if (partner < 0) {
        colour = opponentOf(colour);
        partner = capturedWith(board, cell, colour);
      }
      if (partner < 0) continue;
      this.fill(board, cell, partner, colour);
      trail.push(cell, partner);
    }
  }

  /** Gives `colour` the dead cells and those it has captured, and the other colour nothing. */
  fillInFor(colour: i32, board: Board, changed: CellSet): void {
    copy(this.pending, changed);
    for (let cell = this.takePending(board); cell >= 0; cell = this.takePending(board)) {
      const partner = board.isDead(cell) ? cell : capturedWith(board, cell, colour);
      if (partner >= 0) this.fill(board, cell, partner, colour);
    }
  }

  /** Fills in the dead cells alone. Each is dead whichever colours the earlier ones take. */
  fillInDead(board: Board): void {
    copy(this.pending, board.empty);
    for (let cell = this.takePending(board); cell >= 0; cell = this.takePending(board)) {
      if (board.isDead(cell)) this.fill(board, cell, cell, prevailingAround(board, cell));
    }
  }

  /**
   * A proof is a set of empty cells with which the winner wins even if the loser is given all the
   * others. This drops the cells that would then be dead, or captured by the loser.
   */
  shrinkProof(proof: CellSet, winner: i32, board: Board): void {
    this.worstCase.copyFrom(board);
    subtract(this.outside, board.empty, proof);
    this.worstCase.placeAll(this.outside, opponentOf(winner));
    this.fillInFor(opponentOf(winner), this.worstCase, proof);
    copy(proof, this.worstCase.empty);
  }

  /**
   * Turns a proof for a `filled` board into one for the position before the `trail`. The winner's
   * captured cells are part of the reason for the win, so they join the proof unless they are idle.
   */
  liftProof(proof: CellSet, winner: i32, filled: Board, trail: Trail): void {
    const loser = opponentOf(winner);
    this.shrinkProof(proof, winner, filled);
    for (let step = trail.length - 1; step >= 0; step--) {
      const cell = trail.cellAt(step, 0);
      const partner = trail.cellAt(step, 1);
      if (!has(filled.stones(winner), cell)) continue;
      this.worstCase.takeBack(cell, winner);
      if (partner == cell) {
        this.worstCase.place(cell, loser);
      } else {
        this.worstCase.takeBack(partner, winner);
        if (!this.concede(cell, partner, loser)) this.concede(partner, cell, loser);
      }
    }
    this.fillInFor(loser, this.worstCase, this.worstCase.empty);
    copy(proof, this.worstCase.empty);
  }

  /** The winner's stones that the last proof to be shrunk or lifted needs: dead ones are left out. */
  findNeededStones(winner: i32): CellSet {
    const stones = this.worstCase.stones(winner);
    copy(this.pending, stones);
    for (let cell = first(this.pending); cell >= 0; cell = first(this.pending)) {
      remove(this.pending, cell);
      if (!this.worstCase.isDead(cell) || has(this.worstCase.grid.ends, cell)) continue;
      this.worstCase.takeBack(cell, winner);
      this.worstCase.place(cell, opponentOf(winner));
      unite(this.pending, this.pending, this.worstCase.grid.neighboursOf(cell));
      intersect(this.pending, this.pending, stones);
    }
    return stones;
  }

  @inline private takePending(board: Board): i32 {
    intersect(this.pending, this.pending, board.empty);
    let cell = first(this.pending);
    while (cell >= 0 && !board.isFragile(cell)) cell = next(this.pending, cell);
    if (cell >= 0) remove(this.pending, cell);
    return cell;
  }

  private fill(board: Board, cell: i32, partner: i32, colour: i32): void {
    board.place(cell, colour);
    if (partner != cell) board.place(partner, colour);
    unite(this.pending, this.pending, board.grid.neighboursOf(cell));
    unite(this.pending, this.pending, board.grid.neighboursOf(partner));
  }

  /** Whether the loser may have both of two empty cells for nothing; if so, they are given. */
  private concede(cell: i32, partner: i32, loser: i32): bool {
    // With the winner's stone in one of a captured pair the other is dead, so one test is enough.
    this.worstCase.place(cell, loser);
    if (this.worstCase.isDead(partner)) {
      this.worstCase.place(partner, loser);
      return true;
    }
    this.worstCase.takeBack(cell, loser);
    return false;
  }
}
