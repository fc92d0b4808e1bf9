// What the engine of five in a row can be asked.
import * as v from 'valibot';
import { flag } from '../../base/schema.js';
import type { Task, Engine } from '../../game/engine.js';
import type { Move } from '../../game/game.js';
import { LIMITS, positionOf, SEARCH, type Fields, type Requests } from '../../game/requests.js';
import { gomoku } from './rules/game.js';
import type { GomokuPosition } from './rules/position.js';

const position = positionOf(gomoku);

const SOLVE = {
  position,
  ...LIMITS,
  /** Find every winning move. */
  all: flag,
  threads: SEARCH.threads,
  memoryMb: SEARCH.memoryMb,
};
export type SolveRequest = Fields<typeof SOLVE>;

export interface Solution {
  /** `null` when a limit ran out first. */
  readonly winner: 'black' | 'white' | 'draw' | null;
  /** A move that keeps the result: in a lost position, a stubborn one. */
  readonly bestMove: Move | null;
  /** With `all`: the complete list, or `null` when a limit ran out first. */
  readonly winningMoves?: readonly Move[] | null;
  /** How play may go, from `bestMove` on. */
  readonly line: readonly Move[];
  readonly nodes: number;
  readonly ms: number;
}

export interface GomokuTasks extends Engine<GomokuPosition> {
  solve: Task<SolveRequest, Solution>;
}

export const REQUESTS: Requests<GomokuTasks> = {
  analyse: v.object({ position, ...SEARCH }),
  solve: v.object(SOLVE),
};
