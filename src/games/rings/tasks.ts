// What a Rings engine can be asked. The WASM and the TypeScript engine both do all of it.
import type { Analysis, AnalysisRequest } from '../../game/analysis.js';
import type { Task } from '../../game/engine.js';
import type { Move } from '../../game/game.js';
import type { RingsPosition } from './rules/position.js';
import type { Rules } from './rules/rules.js';
import type { Box, MoveTable, Table } from './tables/table.js';

/** `null` stands for what is not known: the piles are past the table limit, or it was stopped. */
export interface RingsAnalysis extends Analysis {
  readonly outcome: 'win' | 'loss' | null;
  /** In the order of the rules, so the first is the move table's entry. */
  readonly winningMoves: readonly Move[] | null;
  readonly grundy: number | null;
  readonly remoteness: number | null;
}

export interface TableRequest {
  /** Default: piles of up to 100. */
  readonly box?: Box;
  /** Default: the standard rules. */
  readonly rules?: Rules;
}

export type FillMethod = 'bit-parallel' | 'plain';

export interface FillRequest {
  /** The largest pile. */
  readonly size: number;
  /** Default: `bit-parallel`. The TypeScript engine always fills by `plain`. */
  readonly method?: FillMethod;
  /** Default 1. */
  readonly repeats?: number;
}

export interface FillResult {
  /** The mean time of one fill. */
  readonly ms: number;
  /** FNV-1a of every cell's move code, taken after the clock has stopped. */
  readonly checksum: number;
}

/** A table task reports the share that is done, and gives `null` if it is stopped. */
export interface RingsEngine {
  analyse: Task<AnalysisRequest<RingsPosition>, RingsAnalysis>;
  /** Every cell's move code alone: under the standard rules, the tuned fill. */
  moveTable: Task<TableRequest, MoveTable | null, number>;
  /** Every cell's move code, winning moves, remoteness and Grundy value. */
  table: Task<TableRequest, Table | null, number>;
  /** Times the standard move table, for the benchmark. */
  fill: Task<FillRequest, FillResult>;
}
