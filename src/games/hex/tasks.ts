// What the Hex engines can be asked.
import * as v from 'valibot';
import { MAX_TRACE_SIMULATIONS } from '../../base/limits.js';
import { flag, harmless, wholeNumber } from '../../base/schema.js';
import type { Analysis, AnalysisRequest } from '../../game/analysis.js';
import type { Task } from '../../game/engine.js';
import type { Move, Side } from '../../game/game.js';
import { GAME_OPTIONS, LIMITS, positionOf, SEARCH } from '../../game/requests.js';
import type { Fields, Requests } from '../../game/requests.js';
import { hex } from './rules/game.js';
import type { HexPosition } from './rules/position.js';

const position = positionOf(hex);
const { knowledge, book, only } = GAME_OPTIONS;

export type Colour = 'black' | 'white';

export function colourOf(side: Side): Colour {
  return side === 'first' ? 'black' : 'white';
}

/** What each first move is worth to its player if it is not swapped. An untried cell is missing. */
export interface SwapMap {
  readonly winRates: Readonly<Record<Move, number>>;
  /** The cells nearest to even, fairest first. */
  readonly fairest: readonly Move[];
  readonly proven: Readonly<Record<Move, 'win' | 'loss'>>;
  /** The simulations behind each win rate. */
  readonly visits: Readonly<Record<Move, number>>;
}

export interface HexAnalysis extends Analysis {
  /** For an empty board under the pie rule. */
  readonly swapMap?: SwapMap;
  /** Every move that the search has tried or proven, for the board to draw. */
  readonly moves: readonly {
    readonly move: Move;
    readonly winRate: number;
    readonly visits: number;
    readonly proven: 'win' | 'loss' | null;
  }[];
}

const PLAYOUTS = {
  position,
  count: wholeNumber(0),
  seed: v.optional(v.unwrap(SEARCH.seed), 0),
};
export type PlayoutRequest = Fields<typeof PLAYOUTS>;

export interface Playouts {
  readonly count: number;
  readonly blackWins: number;
  readonly checksum: number;
  readonly ms: number;
}

const PROOF_SEARCH = { position, ...LIMITS, threads: SEARCH.threads, memoryMb: SEARCH.memoryMb };
const cells = v.optional(v.pipe(v.array(v.string()), v.readonly()));

const SOLVE = {
  ...PROOF_SEARCH,
  /** Programs may pass what the task once ignored. */
  threads: harmless(v.unwrap(SEARCH.threads)),
  /** Find every winning move. */
  all: flag,
  /** Decide these cells as `all` would, and nothing else: `winner` stays `null`. */
  only: cells,
  /** Also write a certificate of the winner. */
  certificate: flag,
  /** Give a checkpoint with the progress at intervals, and with the result. Start `from` one. */
  checkpoint: v.optional(
    v.object({ from: v.optional(v.instance(Uint8Array)), everyMs: v.optional(wholeNumber(1)) }),
  ),
  /** Without `checkpoint`: start from what the cache holds of this size of board, and add to it. */
  remember: flag,
};
export type SolveRequest = Fields<typeof SOLVE>;

export interface Solution {
  /** `null` when a limit ran out first. */
  readonly winner: Colour | null;
  /** A winning move, or the most stubborn one in a lost position. */
  readonly bestMove: Move | null;
  /** With `all`: the complete list, or `null` when a limit ran out first. */
  readonly winningMoves?: readonly Move[] | null;
  /** With `all`: the moves that are decided so far. */
  readonly decided?: Readonly<Record<Move, 'win' | 'loss'>>;
  /** If it was asked for. `null` when a limit ran out first. */
  readonly certificate?: string | null;
  readonly checkpoint?: Uint8Array<ArrayBuffer>;
  readonly nodes: number;
  readonly ms: number;
}

export interface SolveProgress extends Solution {
  /** What is being worked out. */
  readonly stage: 'winner' | 'moves' | 'certificate';
  /** The line that is being searched. In the stage `moves` it begins with the move in hand. */
  readonly line?: readonly Move[];
  /** In the stage `winner`: the side to move loses if all of these do. */
  readonly open?: readonly Move[];
  /** How hard it looks to prove that the side to move, or the move in hand, wins and loses. */
  readonly proof?: number;
  readonly disproof?: number;
}

const CONNECT = {
  ...PROOF_SEARCH,
  /** A stone. */
  from: v.string(),
  /** A stone of the same colour, or `top`, `bottom`, `left` or `right`. */
  to: v.string(),
  /** The empty cells that their owner may use, singly or as a region such as `c1:j5`. Default: all. */
  within: cells,
};
export type ConnectRequest = Fields<typeof CONNECT>;

export interface Connectedness {
  /** With the opponent to move. `null` when a limit ran out first. */
  readonly connected: boolean | null;
  /** If connected: empty cells that are enough. */
  readonly carrier: readonly Move[] | null;
  /** The answer to each move in the carrier. A limit can cut the list short. */
  readonly replies: Readonly<Record<Move, Move>>;
  /** If not connected: a move that cuts. `null` where the stones already do. */
  readonly cut: Move | null;
  readonly nodes: number;
  readonly ms: number;
}

/** An end of a connection: a cell, which stands for its whole chain, or an edge. */
export type Endpoint = Move | 'north' | 'south' | 'west' | 'east';

export interface Connection {
  readonly colour: Colour;
  readonly from: Endpoint;
  readonly to: Endpoint;
  readonly carrier: readonly Move[];
  /** The move that completes a semi-connection; `null` if it holds even with the other to move. */
  readonly key: Move | null;
}

export interface Knowledge {
  /** Between chains and edges. */
  readonly connections: readonly Connection[];
  /** Every other move loses; `null` if the opponent threatens nothing. An open swap is among them. */
  readonly mustplay: readonly Move[] | null;
  /** Cells whose colour cannot change the winner, however the board is filled. */
  readonly dead: readonly Move[];
  /** Further cells that are dead once the captured ones are filled. */
  readonly deadOnceFilled: readonly Move[];
  readonly captured: Readonly<Record<Colour, readonly Move[]>>;
  /** Each with a move that is at least as good for the side to move. */
  readonly dominated: readonly { readonly cell: Move; readonly by: Move }[];
  /** The winner, if the connections alone decide it. They do not while a swap may come. */
  readonly winner: Colour | null;
}

/** What the network makes of a position at first sight. */
export interface Glance {
  /** How likely each empty cell is to be the move. */
  readonly priors: Readonly<Record<Move, number>>;
  /** For each empty cell, from -1 to 1: the chance that Black will get it, less White's. */
  readonly owners: Readonly<Record<Move, number>>;
}

const TRACE = { position, nodes: wholeNumber(1, MAX_TRACE_SIMULATIONS) };
export type TraceRequest = Fields<typeof TRACE>;

/** A move that the search has tried or proven to win. The values are for its player. */
export interface TracedMove {
  readonly move: Move;
  readonly visits: number;
  readonly prior: number;
  readonly winRate: number;
  readonly proven: 'win' | 'loss' | null;
  /** Best first. */
  readonly children: readonly TracedMove[];
}

export interface SearchTree {
  readonly moves: readonly TracedMove[];
  /** The simulations. A proof can end the search early. */
  readonly nodes: number;
  /** False if the last plies of long lines are left out, for the size of the tree. */
  readonly complete: boolean;
}

/** The tasks of both engines. */
export interface HexTasks {
  analyse: Task<AnalysisRequest<HexPosition>, HexAnalysis>;
  /** Bridge-saving playouts with no tree. */
  playouts: Task<PlayoutRequest, Playouts, never>;
}

export const REQUESTS: Requests<HexTasks> = {
  analyse: v.object({ position, ...SEARCH, knowledge, book, only }),
  playouts: v.object(PLAYOUTS),
};

export interface NetworkTrial {
  readonly count: number;
  /** Of every output of every run. */
  readonly checksum: number;
  readonly ms: number;
}

/** The benchmark's own task, of both engines. */
export interface HexTrialTasks {
  /** Runs of the network on seeded inputs. Only the size of the position counts. */
  network: Task<PlayoutRequest, NetworkTrial, never>;
}

export const TRIAL_REQUESTS: Requests<HexTrialTasks> = { network: v.object(PLAYOUTS) };

/** The tasks of the WASM engine alone. */
export interface HexSolverTasks {
  /** An opening map is `all` on an empty board. */
  solve: Task<SolveRequest, Solution, SolveProgress>;
  connect: Task<ConnectRequest, Connectedness>;
  knowledge: Task<{ readonly position: HexPosition }, Knowledge, never>;
  glance: Task<{ readonly position: HexPosition }, Glance, never>;
  /** The tree of a short search. It ignores the pie rule. */
  trace: Task<TraceRequest, SearchTree, never>;
}

export const SOLVER_REQUESTS: Requests<HexSolverTasks> = {
  solve: v.object(SOLVE),
  connect: v.object(CONNECT),
  knowledge: v.object({ position }),
  glance: v.object({ position }),
  trace: v.object(TRACE),
};
