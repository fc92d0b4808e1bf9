// What one asks of an engine, and what it answers. Values are for the side to move.
import type { Move } from './game.js';

export type { AnalysisRequest, Clock, Limits, SearchOptions } from './requests.js';

export type Result = 'win' | 'loss' | 'draw';

export interface Proof {
  readonly result: Result;
  /** Plies to the end, or `null` where the distance is unknown. */
  readonly plies: number | null;
}

/** Each from 0 to 1, and together 1. */
export type Chances = Readonly<Record<Result, number>>;

export interface Line {
  readonly move: Move;
  /** The expected result, from 0 to 1; a draw counts a half. */
  readonly winRate: number;
  /** Checkers: a man is 100, and a won or lost score is beyond ±10,000. */
  readonly score?: number;
  /** Checkers: the results apart, of which `winRate` is the mean. */
  readonly chances?: Chances;
  /** Hex: the simulations through this move. */
  readonly visits?: number;
  /** The principal variation, which begins with `move`. */
  readonly pv: readonly Move[];
  readonly proven: Proof | null;
}

export interface Analysis {
  /** `null` only when the game is over: a search that is stopped at once still names a move. */
  readonly bestMove: Move | null;
  /** Best first. */
  readonly lines: readonly Line[];
  readonly depth: number;
  readonly nodes: number;
  /** The engine's own time, without start-up. */
  readonly ms: number;
  readonly proven: Proof | null;
  /** Only some moves were searched, so the best line need not give the position's worth. */
  readonly limited?: boolean;
  /** Why the win rates are a weak estimate, if they are. */
  readonly doubt?: string;
  /** Remarks for people, such as that an option was ignored. */
  readonly notes?: readonly string[];
}
