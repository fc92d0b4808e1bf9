// What is saved of a game that is being worked on. All of it is immutable.
import type { Move, Side } from '../../../src/game/game.js';
import type { MoveNode, Tag } from '../../../src/records/record.js';
import type { MoveReview } from '../../../src/study/review.js';

/** The review of one move. */
export interface Score extends MoveReview {
  /** A new review has been asked for. This one is shown until that has reached the move. */
  readonly outdated?: boolean;
}

/** A game against the engine. Turns go by ply, not by colour, which a swap may exchange. */
export interface Contest {
  /** The person moves when the number of plies played has this remainder by two. */
  readonly parity: number;
  readonly level: number;
  /** The moves that were on the board when it began, which it never takes back. */
  readonly opening: readonly (Move | null)[];
  readonly resigned: boolean;
}

/** One step in the position editor. A tool goes by its place among the game's tools. */
export type Edit =
  | { readonly tool: number; readonly cell: number }
  | { readonly turn: Side }
  | { readonly clear: true };

/** A position in the editor. It need not be legal, so it is kept as the steps that made it. */
export interface SetUp<Position> {
  readonly from: Position;
  readonly edits: readonly Edit[];
}

export interface Contents<Position> {
  readonly tags: readonly Tag[];
  readonly root: MoveNode<Position>;
  /**
   * By the position after the move. That object belongs to one node, whatever is done to the tree,
   * so a score is never shown for another move, and comes back when its move does.
   */
  readonly scores: ReadonlyMap<Position, Score>;
  readonly contest: Contest | null;
  readonly setUp: SetUp<Position> | null;
}
