// Moves that need not be tried, on a board that is filled in.
import { Board, neighboursOf } from './board';
import { add, CellSet, copy, first, intersect, next } from './cell-set';
import { remove, sizeOf, subtract, unite } from './cell-set';
import { fillInFor } from './fill-in';
import { isDead } from './patterns';
import { reserveSets } from './scratch';

let trial = changetype<Board>(0);
let replies: CellSet = 0;
let needed: CellSet = 0;
let fewestNeeded: CellSet = 0;

export function attachInferior(): void {
  trial = Board.reserve();
  replies = reserveSets();
  needed = reserveSets();
  fewestNeeded = reserveSets();
}

/** What a stone in `cell` is worth to `colour`: the cell, and those that it captures or kills. */
export function findGain(gain: CellSet, board: Board, cell: i32, colour: i32): void {
  trial.copyFrom(board);
  trial.place(cell, colour);
  fillInFor(colour, trial, neighboursOf(cell));
  subtract(gain, board.empty, trial.empty);
}

/**
 * Whether a move is vulnerable: a reply, with what that captures, leaves the stone dead. A side
 * that can win at all can win with a move that is not, so all of them may be skipped together.
 * The cells that the reply needs are added to `proof`.
 */
function isVulnerable(board: Board, cell: i32, mover: i32, proof: CellSet): bool {
  let fewest = i32.MAX_VALUE;
  intersect(replies, neighboursOf(cell), board.empty);
  for (let reply = first(replies); reply >= 0 && fewest > 0; reply = next(replies, reply)) {
    trial.copyFrom(board);
    trial.place(cell, mover);
    trial.place(reply, mover ^ 1);
    if (!isDead(trial, cell)) fillInFor(mover ^ 1, trial, neighboursOf(reply));
    if (!isDead(trial, cell)) continue;
    subtract(needed, board.empty, trial.empty);
    subtract(needed, needed, proof);
    if (sizeOf(needed) >= fewest) continue;
    fewest = sizeOf(needed);
    copy(fewestNeeded, needed);
  }
  if (fewest == i32.MAX_VALUE) return false;
  unite(proof, proof, fewestNeeded);
  return true;
}

/** Drops the vulnerable moves, and adds to `proof` what it takes to refute them. */
export function dropVulnerable(moves: CellSet, board: Board, mover: i32, proof: CellSet): void {
  for (let cell = first(moves); cell >= 0; cell = next(moves, cell)) {
    if (isVulnerable(board, cell, mover, proof)) remove(moves, cell);
  }
}

/**
 * Drops the moves that another dominates, by capturing or killing their cells. Only a move that is
 * still in the set may drop others, so a cycle of dominations always leaves one.
 */
export function dropDominated(moves: CellSet, board: Board, mover: i32): void {
  for (let move = first(moves); move >= 0; move = next(moves, move)) {
    findGain(needed, board, move, mover);
    subtract(moves, moves, needed);
    add(moves, move);
  }
}
