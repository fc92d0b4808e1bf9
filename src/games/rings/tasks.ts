// What a Rings engine can be asked. The WASM and the TypeScript engine both do all of it.
import * as v from 'valibot';
import { MAX_RINGS_FILL_REPEATS, MAX_RINGS_TABLE_PILE } from '../../base/limits.js';
import { checkedBy, mustBe, wholeNumber } from '../../base/schema.js';
import type { Analysis, AnalysisRequest } from '../../game/analysis.js';
import type { Task } from '../../game/engine.js';
import type { Move } from '../../game/game.js';
import { positionOf, SEARCH, type Fields, type Requests } from '../../game/requests.js';
import { rings } from './rules/game.js';
import type { RingsPosition } from './rules/position.js';
import { checkRules } from './rules/rules.js';
import { checkBox, refusalOf, type MoveTable, type Table } from './tables/table.js';

/** `null` stands for what is not known: the piles are past the table limit, or it was stopped. */
export interface RingsAnalysis extends Analysis {
  readonly outcome: 'win' | 'loss' | null;
  /** In the order of the rules, so the first is the move table's entry. */
  readonly winningMoves: readonly Move[] | null;
  readonly grundy: number | null;
  readonly remoteness: number | null;
}

const TABLE = {
  /** Default: piles of up to 100. */
  box: v.optional(checkedBy(checkBox, 'usable')),
  /** Default: the standard rules. */
  rules: v.optional(checkedBy(checkRules, 'usable')),
};
export type TableRequest = Fields<typeof TABLE>;

const method = v.picklist(['bit-parallel', 'plain'], mustBe('bit-parallel or plain'));
export type FillMethod = v.InferOutput<typeof method>;

const refusalOfCube = (size: number): string | null => refusalOf([size, size, size]);

const FILL = {
  /** The largest pile. */
  size: v.pipe(
    wholeNumber(0, MAX_RINGS_TABLE_PILE),
    v.check(
      (size) => !refusalOfCube(size),
      ({ input }) => `is too large: ${refusalOfCube(input)}`,
    ),
  ),
  /** Default: `bit-parallel`. The TypeScript engine always fills by `plain`. */
  method: v.optional(method),
  /** Default 1. */
  repeats: v.optional(wholeNumber(1, MAX_RINGS_FILL_REPEATS)),
};
export type FillRequest = Fields<typeof FILL>;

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

export const REQUESTS: Requests<RingsEngine> = {
  analyse: v.object({ position: positionOf(rings), ...SEARCH }),
  moveTable: v.object(TABLE),
  table: v.object(TABLE),
  fill: v.object(FILL),
};
