import { playMoves } from '../../../game/game.js';
import { scoreOfMove } from '../engine/scores.js';
import { BALLOTS, type Ballot } from '../rules/ballots.js';
import { checkers } from '../rules/game.js';
import type { CheckersBook } from './book.js';

export interface ValuedBallot extends Ballot {
  /** For Black, who made its last move; `null` if the book lacks it. */
  readonly score: number | null;
}

export function ballotScore(book: CheckersBook, { moves }: Ballot): number | null {
  const score = book.scoreAt(playMoves(checkers, checkers.start(), moves));
  return score === null ? null : scoreOfMove(score);
}

/** The most one-sided first, whichever side it favours. */
export function valuedBallots(book: CheckersBook): ValuedBallot[] {
  return BALLOTS.map((ballot) => ({ ...ballot, score: ballotScore(book, ballot) })).sort(
    (one, another) => Math.abs(another.score ?? 0) - Math.abs(one.score ?? 0),
  );
}
