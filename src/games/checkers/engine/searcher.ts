// What the WASM core and the plain engine each provide: the search below the root. The root, with
// its deepening, lines and limits, is written once on top of this.
import type { AnalysisRequest } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import type { CheckersPosition } from '../rules/position.js';
import type { Preparation } from '../tables/tables.js';
import type { Bitboards } from './bitboards.js';

export type Request = AnalysisRequest<CheckersPosition>;

export const BUCKET_BYTES = 32;

export interface SearchSetup {
  readonly root: Bitboards;
  /** Plies since the last capture or move of a man. */
  readonly quiet: number;
  /** The positions before the root, latest first: `null` unless a return there would draw. */
  readonly earlier: readonly (Bitboards | null)[];
  /** The transposition table has 2 ** this buckets. */
  readonly tableBits: number;
  /** Whether to forget all that earlier searches left behind. */
  readonly fresh: boolean;
}

export interface Child extends Bitboards {
  readonly quiet: number;
}

export interface Searcher {
  /** The nodes that this thread has counted since `begin`. */
  readonly nodes: number;
  /** The same for all threads. */
  readonly allNodes: number;
  /** Positions of up to this many pieces are looked up, not searched. */
  readonly tablePieces: number;

  /** Whether `prepare` has no endgame tables to wait for. */
  isReady(request: Request): boolean;
  /** Gets threads and endgame tables ready. The tables may take a share of `timeMs`. */
  prepare(request: Request, control: TaskControl, timeMs: number): Promise<Preparation>;
  /** Returns the bits of the table, which are fewer if the task ended while that was cleared. */
  begin(setup: SearchSetup, control: TaskControl): Promise<number>;
  /**
   * The root's score for the move to `child`, or a bound on it outside the window.
   * NaN if the task was interrupted, or `nodes` reached `nodeLimit`.
   */
  searchMove(child: Child, depth: number, alpha: number, beta: number, nodeLimit: number): number;
  /** The best line from that child on, as the occupied squares after each move. */
  replies(): number[];
  /** Reads what the search has missed of the endgame tables. True if it has more of them now. */
  fetchTables(): Promise<boolean>;
  /** The score that the endgame tables give, if they hold the position. It ignores the draw rules. */
  lookUp(position: Child): number | null;
  /**
   * The score under the draw rules of a position that the tables decide, `ply` plies after the
   * root. NaN if the task was interrupted, and `null` if it is too much work: more than a moment's,
   * if `hurried`.
   */
  rule(position: Child, ply: number, hurried?: boolean): number | null;
  /** Stops any other threads. */
  end(): Promise<void>;
}
