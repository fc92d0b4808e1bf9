// What a search has learnt of its own position, as a correction to the guide's log odds.
//
// The same local fights recur all over a proof. So each solved node takes one step of gradient
// descent on a table of weights, which a move and its surroundings index by a hash. Like the guide
// it cannot make a proof wrong, so threads share it without a lock.
import { Arena, Span } from '../../common/arena';
import { BLACK, placeOf } from '../colours';
import { WIN } from '../knowledge/assess';
import { Board } from '../knowledge/board';
import { first, next } from '../knowledge/cell-set';
import { bounded } from './guide';
import { Guess, Node } from './node';

/** What a weight is about, besides a cell. */
enum Clue {
  /** A move there. */
  MOVE,
  /** A move there in reply to a certain move. */
  REPLY,
  /** A move there amid certain stones. */
  SHAPE,
  /** That it is empty amid certain stones. This speaks for Black, whatever the move. */
  GAP,
}

const MOVE_RATE: f32 = 0.05;
const REPLY_RATE: f32 = 0.7;
const SHAPE_RATE: f32 = 0.6;
const GAP_RATE: f32 = 0.015;

const MAX_WEIGHTS: i32 = 1 << 17;
/** They take no more than one part in this many of the solver's memory. */
const MEMORY_PARTS: i32 = 16;
const HASH_MULTIPLIER: u32 = 0x9e3779b1;

/** @inline */
function signFor(colour: i32): f32 {
  return colour == BLACK ? 1 : -1;
}

@unmanaged
export class Experience {
  private weights: Span<f32>;

  static create(arena: Arena): Experience {
    const experience = arena.make<Experience>();
    experience.weights = arena.span<f32>(min(MAX_WEIGHTS, <i32>(arena.room / 4) / MEMORY_PARTS));
    return experience;
  }

  /** The correction for every move of the mover's. */
  ofPosition(board: Board, mover: i32): f32 {
    let sum: f32 = 0;
    for (let cell = first(board.empty); cell >= 0; cell = next(board.empty, cell)) {
      sum += this.weights[this.indexOf(Clue.GAP, BLACK, cell, board.ring(cell))];
    }
    return signFor(mover) * sum;
  }

  /** The further correction for one move. */
  ofMove(board: Board, mover: i32, lastMove: i32, move: i32): f32 {
    return (
      this.weights[this.indexOf(Clue.MOVE, mover, move, 0)] +
      this.weights[this.indexOf(Clue.REPLY, mover, move, lastMove + 1)] +
      this.weights[this.indexOf(Clue.SHAPE, mover, move, board.ring(move))]
    );
  }

  /** From a solved node: which of the moves that it listed has won, if any. */
  learn(node: Node, board: Board, lastMove: i32): void {
    const mover = node.mover;
    const won = node.verdict == WIN;
    const shift = this.ofPosition(board, mover);
    let total: f32 = 1;
    let explained = !won;
    for (let index = 0; index < node.guessCount; index++) {
      total += this.oddsOf(node.guessAt(index), board, mover, lastMove, shift);
      if (node.guessAt(index).move == node.move) explained = true;
    }
    if (!explained) return;
    for (let index = 0; index < node.guessCount; index++) {
      const move = <i32>node.guessAt(index).move;
      const odds = this.oddsOf(node.guessAt(index), board, mover, lastMove, shift);
      const error = <f32>(won && move == node.move) - odds / total;
      this.weights[this.indexOf(Clue.MOVE, mover, move, 0)] += MOVE_RATE * error;
      this.weights[this.indexOf(Clue.REPLY, mover, move, lastMove + 1)] += REPLY_RATE * error;
      this.weights[this.indexOf(Clue.SHAPE, mover, move, board.ring(move))] += SHAPE_RATE * error;
    }
    const step = GAP_RATE * signFor(mover) * (1 / total - <f32>!won);
    for (let cell = first(board.empty); cell >= 0; cell = next(board.empty, cell)) {
      this.weights[this.indexOf(Clue.GAP, BLACK, cell, board.ring(cell))] += step;
    }
  }

  private oddsOf(guess: Guess, board: Board, mover: i32, lastMove: i32, shift: f32): f32 {
    return Mathf.exp(
      bounded(guess.logOdds + shift + this.ofMove(board, mover, lastMove, guess.move)),
    );
  }

  @inline private indexOf(clue: Clue, colour: i32, cell: i32, context: i32): i32 {
    const key: u32 = (context << 12) | (cell << 3) | (clue << 1) | placeOf(colour);
    return <i32>((<u64>(key * HASH_MULTIPLIER) * <u64>this.weights.length) >> 32);
  }
}
