// The task `trace`: a shallow search, with every node that it visits.
import * as v from 'valibot';
import { MAX_TRACE_DEPTH } from '../../../../base/limits.js';
import { flag, wholeNumber } from '../../../../base/schema.js';
import type { Task } from '../../../../game/engine.js';
import type { Move } from '../../../../game/game.js';
import { positionOf, type Fields, type Requests } from '../../../../game/requests.js';
import { checkers } from '../../rules/game.js';

const TRACE = {
  position: positionOf(checkers),
  depth: wholeNumber(1, MAX_TRACE_DEPTH),
  /** Try the moves that did well elsewhere first. Like the next two, it is on unless `false`. */
  ordering: flag,
  /** Take a score from the transposition table. */
  table: flag,
  /** Search less, or not at all, where the evaluation promises little. */
  pruning: flag,
};
export type TraceRequest = Fields<typeof TRACE>;

/** Where a node's score came from. */
export type Ending =
  | 'rules'
  | 'evaluation'
  | 'table'
  | 'pruned'
  /** A reply was too good, so the rest were not needed. */
  | 'cut-off'
  | 'replies';

/** One visit to the position after a move. Scores are for the side to move at the root. */
export interface TracedNode {
  readonly move: Move;
  /** The plies left. A lone capture costs none. */
  readonly depth: number;
  /** A score that is not between these is only a bound. */
  readonly window: readonly [alpha: number, beta: number];
  readonly score: number;
  readonly ending: Ending;
  /** The legal replies that are not among the children. */
  readonly untried: number;
  /** This one, and all below it. */
  readonly nodes: number;
  /** In the order of the search. A move that was searched again comes again. */
  readonly children: readonly TracedNode[];
}

export interface Iteration {
  /** `null` for the search, without pruning, that makes the distance of a win exact. */
  readonly depth: number | null;
  readonly nodes: number;
  readonly children: readonly TracedNode[];
}

export interface Trace {
  readonly bestMove: Move | null;
  readonly score: number | null;
  readonly nodes: number;
  /** False if it had too many nodes to end. */
  readonly complete: boolean;
  readonly iterations: readonly Iteration[];
  /** Every move to the same depth, with the same evaluation. `null` if that is too many nodes. */
  readonly minimax: { readonly nodes: number; readonly score: number } | null;
}

export interface TraceTasks {
  trace: Task<TraceRequest, Trace, never>;
}

export const TRACE_REQUESTS: Requests<TraceTasks> = { trace: v.object(TRACE) };
