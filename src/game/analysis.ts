// What one asks of an engine, and what it answers. Values are for the side to move.
import type { Move } from './game.js';

export type Result = 'win' | 'loss' | 'draw';

export interface Proof {
  readonly result: Result;
  /** Plies to the end, or `null` where the distance is unknown. */
  readonly plies: number | null;
}

/** The search ends at the first limit it meets. With none it runs until it is stopped or sure. */
export interface Limits {
  readonly timeMs?: number;
  /** Plies. A tree search without depths (Hex) ends when its best line is this long. */
  readonly depth?: number;
  readonly nodes?: number;
}

/** The mover's clock, from which the engine takes a time for this move. */
export interface Clock {
  readonly remainingMs: number;
  readonly incrementMs?: number;
  readonly movesToGo?: number;
}

export interface SearchOptions extends Limits {
  readonly clock?: Clock;
  /** How many best lines to give. Default 1. */
  readonly lines?: number;
  /** Default 1. Without shared memory there is only one. */
  readonly threads?: number;
  /** Default 1. */
  readonly seed?: number;
  /** The cap on the search's tree or table. */
  readonly memoryMb?: number;
  /** From 1, a beginner, to 10, full strength and the default. */
  readonly level?: number;
  /** Build on the previous search's tree or table. The answer then depends on what ran before. */
  readonly reuse?: boolean;
  /** Checkers: use endgame tables of up to this many pieces. Default: all that are built. */
  readonly tables?: number;
  /** Hex: use connections and the solver. Default true. */
  readonly knowledge?: boolean;
}

export interface AnalysisRequest<Position> extends SearchOptions {
  readonly position: Position;
}

export interface Line {
  readonly move: Move;
  /** The expected result, from 0 to 1; a draw counts a half. */
  readonly winRate: number;
  /** Checkers: a man is 100, and a won or lost score is beyond ±10,000. */
  readonly score?: number;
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
  /** Remarks for people, such as that the tables ignore the 40-move rule. */
  readonly notes?: readonly string[];
}
