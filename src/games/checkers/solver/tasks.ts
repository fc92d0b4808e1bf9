// What the solver is asked, and what it answers.
import * as v from 'valibot';
import { flag } from '../../../base/schema.js';
import type { Result } from '../../../game/analysis.js';
import type { Task } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import { GAME_OPTIONS, LIMITS, positionOf, SEARCH } from '../../../game/requests.js';
import type { Fields, Requests } from '../../../game/requests.js';
import { checkers } from '../rules/game.js';

const SOLVE = {
  position: positionOf(checkers),
  ...LIMITS,
  tables: GAME_OPTIONS.tables,
  /** The cap on the solver's graph and the endgame tables together. */
  memoryMb: SEARCH.memoryMb,
  /** The solver uses one thread, and no chance. */
  threads: SEARCH.threads,
  seed: SEARCH.seed,
  /** End as soon as the side to move is proved to have at least a draw. */
  drawSuffices: flag,
  /** Build on the last search's proof, as one must to play it out. */
  reuse: flag,
};
export type SolveRequest = Fields<typeof SOLVE>;

/** For the side to move. */
export interface Bounds {
  readonly atLeast: Result;
  readonly atMost: Result;
}

export interface CheckersSolution extends Bounds {
  /** `null` until the bounds meet. */
  readonly result: Result | null;
  /** It gets `atLeast`, or resists a loss. `null` if there is no such proof, or the game is over. */
  readonly bestMove: Move | null;
  /** Of a win or a loss: the proof's longest line, until the tables take over. */
  readonly line: readonly Move[];
  readonly nodes: number;
  readonly ms: number;
  /** The position that all this is about, as a FEN. */
  readonly position: string;
  /** The draw rules that the proof assumes, in words. */
  readonly rules: string;
  readonly notes: readonly string[];
}

export interface SolverTasks {
  solve: Task<SolveRequest, CheckersSolution>;
}

export const SOLVER_REQUESTS: Requests<SolverTasks> = { solve: v.object(SOLVE) };
