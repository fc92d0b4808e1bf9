// What the checkers engines can be asked.
import * as v from 'valibot';
import { MAX_LEVEL, MAX_PERFT_DEPTH } from '../../base/limits.js';
import { harmless, wholeNumber } from '../../base/schema.js';
import type { Analysis, AnalysisRequest } from '../../game/analysis.js';
import type { Task } from '../../game/engine.js';
import {
  GAME_OPTIONS,
  positionOf,
  SEARCH,
  type Fields,
  type Requests,
} from '../../game/requests.js';
import { checkers } from './rules/game.js';
import type { CheckersPosition } from './rules/position.js';

const position = positionOf(checkers);
// Whoever plays reads `book`, and passes it on with the rest. No search consults the book.
const { tables, book } = GAME_OPTIONS;

const PERFT = { position, depth: wholeNumber(0, MAX_PERFT_DEPTH) };
export type PerftRequest = Fields<typeof PERFT>;

export interface Perft {
  readonly nodes: number;
  readonly ms: number;
  /** False if the count was stopped early. */
  readonly complete: boolean;
}

const PROBE_TRIAL = { count: wholeNumber(0), seed: v.optional(v.unwrap(SEARCH.seed), 0) };
export type ProbeTrialRequest = Fields<typeof PROBE_TRIAL>;

export interface ProbeTrial {
  /** Fewer than were asked for, if it was stopped. */
  readonly count: number;
  readonly checksum: number;
  readonly ms: number;
}

/** The tasks of both engines. The WASM engine adds those of tables/tasks.ts. */
export interface CheckersTasks {
  analyse: Task<AnalysisRequest<CheckersPosition>, Analysis>;
  perft: Task<PerftRequest, Perft>;
  /** Times probes of the endgame tables, for the benchmark. */
  probeTrial: Task<ProbeTrialRequest, ProbeTrial>;
}

const withTables = v.object({ position, ...SEARCH, book, tables });
const withoutTables = v.object({ position, ...SEARCH, book, tables: harmless(tables) });
const handicapped = v.object({ level: wholeNumber(1, MAX_LEVEL - 1) });

export const PLAIN_REQUESTS: Requests<CheckersTasks> = {
  analyse: withoutTables,
  perft: v.object(PERFT),
  probeTrial: v.object(PROBE_TRIAL),
};

export const WASM_REQUESTS: Requests<CheckersTasks> = {
  ...PLAIN_REQUESTS,
  analyse: v.lazy((request) => (v.is(handicapped, request) ? withoutTables : withTables)),
};
