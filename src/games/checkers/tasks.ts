// What the checkers engines can be asked.
import type { Analysis, AnalysisRequest } from '../../game/analysis.js';
import type { Task } from '../../game/engine.js';
import type { CheckersPosition } from './rules/position.js';

export interface PerftRequest {
  readonly position: CheckersPosition;
  readonly depth: number;
}

export interface Perft {
  readonly nodes: number;
  readonly ms: number;
  /** False if the count was stopped early. */
  readonly complete: boolean;
}

/** The tasks of both engines. The WASM engine adds those of tables/tasks.ts. */
export interface CheckersTasks {
  analyse: Task<AnalysisRequest<CheckersPosition>, Analysis>;
  perft: Task<PerftRequest, Perft>;
}
