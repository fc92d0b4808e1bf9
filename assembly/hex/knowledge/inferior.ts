// Moves that need not be tried, on a board that is filled in.
import { Arena } from '../../common/arena';
import { opponentOf } from '../colours';
import { Board } from './board';
import { add, CellSet, copy, first, intersect, newSet, next, remove, sizeOf } from './cell-set';
import { subtract, unite } from './cell-set';
import { Filler } from './fill-in';

@unmanaged
export class Pruner {
  private filler: Filler;
  private trial: Board;
  private replies: CellSet;
  private needed: CellSet;
  private fewestNeeded: CellSet;

  static create(arena: Arena, filler: Filler): Pruner {
    const pruner = arena.make<Pruner>();
    pruner.filler = filler;
    pruner.trial = Board.spare(arena);
    pruner.replies = newSet(arena);
    pruner.needed = newSet(arena);
    pruner.fewestNeeded = newSet(arena);
    return pruner;
  }

  /** What a stone in `cell` is worth to `colour`: the cell, and those that it captures or kills. */
  findGain(gain: CellSet, board: Board, cell: i32, colour: i32): void {
    const trial = this.trial;
    trial.copyFrom(board);
    trial.place(cell, colour);
    this.filler.fillInFor(colour, trial, board.grid.neighboursOf(cell));
    subtract(gain, board.empty, trial.empty);
  }

  /** Drops the vulnerable moves, and adds to `proof` what it takes to refute them. */
  dropVulnerable(moves: CellSet, board: Board, mover: i32, proof: CellSet): void {
    for (let cell = first(moves); cell >= 0; cell = next(moves, cell)) {
      if (this.isVulnerable(board, cell, mover, proof)) remove(moves, cell);
    }
  }

  /**
   * Drops the moves that another dominates, by capturing or killing their cells. Only a move that is
   * still in the set may drop others, so a cycle of dominations always leaves one.
   */
  dropDominated(moves: CellSet, board: Board, mover: i32): void {
    for (let move = first(moves); move >= 0; move = next(moves, move)) {
      this.findGain(this.needed, board, move, mover);
      subtract(moves, moves, this.needed);
      add(moves, move);
    }
  }

  /**
   * Whether a move is vulnerable: a reply, with what that captures, leaves the stone dead. A side
   * that can win at all can win with a move that is not, so all of them may be skipped together.
   * The cells that the reply needs are added to `proof`.
   */
  private isVulnerable(board: Board, cell: i32, mover: i32, proof: CellSet): bool {
    const trial = this.trial;
    const replies = this.replies;
    let fewest = i32.MAX_VALUE;
    intersect(replies, board.grid.neighboursOf(cell), board.empty);
    for (let reply = first(replies); reply >= 0 && fewest > 0; reply = next(replies, reply)) {
      trial.copyFrom(board);
      trial.place(cell, mover);
      trial.place(reply, opponentOf(mover));
      if (!trial.isDead(cell))
        this.filler.fillInFor(opponentOf(mover), trial, board.grid.neighboursOf(reply));
      if (!trial.isDead(cell)) continue;
      subtract(this.needed, board.empty, trial.empty);
      subtract(this.needed, this.needed, proof);
      if (sizeOf(this.needed) >= fewest) continue;
      fewest = sizeOf(this.needed);
      copy(this.fewestNeeded, this.needed);
    }
    if (fewest == i32.MAX_VALUE) return false;
    unite(proof, proof, this.fewestNeeded);
    return true;
  }
}
