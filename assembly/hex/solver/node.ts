// What the search knows of one filled-in position. Nodes are copied to and from the table.
// A checkpoint holds them as they are, so a change to their layout needs a new version of it.
import { BLACK, placeOf, WHITE } from '../colours';
import { UNKNOWN } from '../knowledge/assess';
import { Board } from '../knowledge/board';
import { CellSet, clear, copy, NO_CELL, SET_BYTES, setAt } from '../knowledge/cell-set';

/** The moves that a node lists at a time. If all of them lose, it lists the next ones. */
export const MAX_BRANCHES: i32 = 10;

const HEADER_BYTES: usize = 48;
const SETS: i32 = 4;
const BRANCH_BYTES: usize = 16;
const GUESS_BYTES: usize = 4;
const GUESSES_OFFSET: usize = HEADER_BYTES + SET_BYTES * SETS;
const BRANCHES_OFFSET: usize = GUESSES_OFFSET + ((GUESS_BYTES * MAX_BRANCHES + 15) & ~15);
export const NODE_BYTES: usize = BRANCHES_OFFSET + BRANCH_BYTES * MAX_BRANCHES;

/**
 * A move, with the proof numbers that its position had when it was last visited. Keeping them here
 * saves a fill-in for every sibling, and the search loses little when the table drops a child.
 */
@unmanaged
export class Branch {
  move: i32;
  /** The estimated work to prove that the move wins. */
  proof: f32;
  /** The estimated work to prove that it loses. */
  disproof: f32;
  /** How much less promising it looked than the best move: 1 or more. */
  handicap: f32;

  @inline copyFrom(other: Branch): void {
    v128.store(changetype<usize>(this), v128.load(changetype<usize>(other)));
  }
}

const LOG_ODDS_UNIT: f32 = 1 / <f32>256;

/** A move that was listed, and what the guide thought of it. It outlasts the move's branch. */
@unmanaged
export class Guess {
  move: i16;
  private units: i16;

  @inline get logOdds(): f32 {
    return <f32>this.units * LOG_ODDS_UNIT;
  }

  @inline set logOdds(logOdds: f32) {
    this.units = <i16>(logOdds / LOG_ODDS_UNIT);
  }
}

@unmanaged
export class Node {
  mover: i32;
  verdict: i32;
  /** WIN: the winning move. Otherwise the move that was hardest to refute. Or NO_CELL. */
  move: i32;
  /** The work that it took to refute `move`. */
  moveWork: f32;
  /** The positions expanded at and below this one. */
  work: f32;
  branchCount: i32;
  // The estimated work to prove a win for the mover, and a loss.
  proof: f32;
  disproof: f32;
  /** How many lemmas of each side have been tried on it. */
  moverLemmas: u32;
  opponentLemmas: u32;
  guessCount: i32;

  @inline stones(colour: i32): CellSet {
    return this.set(placeOf(colour));
  }

  /** The moves that are not refuted yet: the intersection of the refutations' carriers. */
  @inline get open(): CellSet {
    return this.set(2);
  }

  /** UNKNOWN: the union of those carriers. WIN or LOSS: the cells that the winner needs. */
  @inline get carrier(): CellSet {
    return this.set(3);
  }

  @inline branchAt(index: i32): Branch {
    assert(<u32>index < <u32>MAX_BRANCHES, 'index out of bounds');
    return changetype<Branch>(changetype<usize>(this) + BRANCHES_OFFSET + BRANCH_BYTES * index);
  }

  @inline guessAt(index: i32): Guess {
    assert(<u32>index < <u32>MAX_BRANCHES, 'index out of bounds');
    return changetype<Guess>(changetype<usize>(this) + GUESSES_OFFSET + GUESS_BYTES * index);
  }

  /** How many times less work a win looks than a loss. */
  @inline ease(): f32 {
    return this.disproof / this.proof;
  }

  /** Gives a move's branch, if it still has one, new proof numbers. */
  rate(move: i32, proof: f32, disproof: f32): void {
    for (let index = 0; index < this.branchCount; index++) {
      const branch = this.branchAt(index);
      if (branch.move != move) continue;
      branch.proof = proof;
      branch.disproof = disproof;
    }
  }

  dropBranch(index: i32): void {
    this.branchCount--;
    for (let at = index; at < this.branchCount; at++)
      this.branchAt(at).copyFrom(this.branchAt(at + 1));
  }

  /** Makes it a node of which nothing is known. */
  setUp(board: Board, mover: i32): void {
    this.mover = mover;
    this.verdict = UNKNOWN;
    this.move = NO_CELL;
    this.work = 0;
    this.branchCount = 0;
    this.guessCount = 0;
    this.proof = this.disproof = 1;
    this.moverLemmas = 0;
    this.opponentLemmas = 0;
    copy(this.stones(BLACK), board.stones(BLACK));
    copy(this.stones(WHITE), board.stones(WHITE));
    copy(this.open, board.empty);
    clear(this.carrier);
  }

  decide(verdict: i32, move: i32, carrier: CellSet): void {
    this.verdict = verdict;
    this.move = move;
    this.branchCount = 0;
    copy(this.carrier, carrier);
  }

  copyFrom(other: Node): void {
    const bytes = BRANCHES_OFFSET + BRANCH_BYTES * other.branchCount;
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      v128.store(changetype<usize>(this) + offset, v128.load(changetype<usize>(other) + offset));
    }
  }

  @inline private set(index: i32): CellSet {
    return setAt(changetype<usize>(this) + HEADER_BYTES, index, SETS);
  }
}
