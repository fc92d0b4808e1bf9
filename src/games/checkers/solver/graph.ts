// The binding of assembly/checkers/solver/index.ts: a graph of positions, and the searches on it.
import type { TaskControl } from '../../../game/engine.js';
import type { Side } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import { MEGABYTE, type Region } from '../../../runtime/heap.js';
import { toBitboards } from '../engine/bitboards.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import type { Board, CheckersPosition } from '../rules/position.js';
import type { Tables } from '../tables/tables.js';

/** Whether an attacker can force a win, in the order of the core's `Answer`. */
const ANSWERS = ['open', 'won', 'held'] as const;
export type Answer = (typeof ANSWERS)[number];

/** The three searches, in the order of the core's goals. */
const METHODS = ['fortress', 'forceWin', 'forceDraw'] as const;
export type Method = (typeof METHODS)[number];

/** `rank` falls as a winner gets on. */
export interface Standing {
  readonly answer: Answer;
  readonly rank: number;
}

const OPEN_STANDING = -1;
const HELD_STANDING = -2;
const LEAST_MB = 2;

function wordsOf(board: Board): [number, number, number, number] {
  const { mover, other, kings, side } = toBitboards(board);
  return [mover, other, kings, side];
}

const numberOf = (side: Side): number => (side === 'first' ? 0 : 1);

export class Graph {
  tablePieces = 0;
  private region: Region | null = null;
  /** With repeated positions its answers are true of one game only. */
  private isReusable = false;
  private answersKept = 0;

  constructor(
    private readonly core: Core<Exports>,
    private readonly weights: number,
    private readonly tables: Tables,
  ) {}

  /** Since `open` or `reopen`. */
  get nodes(): number {
    return this.core.exports.solverNodes();
  }

  /** The plies of the longest line that has been searched. */
  get depth(): number {
    return this.core.exports.solverDepth();
  }

  /** Starts from nothing. Coming to one of the `repeated` boards is a draw. */
  open(megabytes: number, tablePieces: number, repeated: readonly Board[] = []): void {
    const { exports, heap } = this.core;
    const bytes = Math.floor(Math.max(megabytes, LEAST_MB) * MEGABYTE);
    this.region?.free();
    this.tables.memory.makeRoom(bytes);
    this.region = heap.allocate(bytes);
    exports.createSolver(this.region.address, bytes);
    this.attach(tablePieces);
    for (const board of repeated) exports.addRepeated(...wordsOf(board));
    this.isReusable = repeated.length === 0;
  }

  /** Goes on with what the last search left. False if that is gone. */
  reopen(tablePieces: number): boolean {
    if (!this.isReusable || tablePieces !== this.tablePieces || !this.region?.hold()) return false;
    this.attach(tablePieces);
    return true;
  }

  /** The memory is kept until something else needs it. */
  close(): void {
    this.region?.spare();
  }

  /** Forgets the open positions if the graph is full. False if that gets the search no further. */
  makeRoom(): boolean {
    const { exports } = this.core;
    if (exports.solverHasRoom()) return true;
    const before = this.answersKept;
    this.answersKept = exports.compactSolver();
    return this.answersKept > before && !!exports.solverHasRoom();
  }

  /** Searches until there is an answer, `nodes` reaches the limit, or the task is interrupted. */
  advance(
    root: Board,
    attacker: Side,
    method: Method,
    limit: number,
    control: TaskControl,
  ): Answer {
    const goal = METHODS.indexOf(method);
    this.core.control = control;
    const { advanceSolver } = this.core.exports;
    return ANSWERS[advanceSolver(...wordsOf(root), numberOf(attacker), goal, limit)];
  }

  /** A guess at the work that a win needs, to compare with the other side's. */
  winCost(root: Board, attacker: Side): number {
    return this.core.exports.solverWinCost(...wordsOf(root), numberOf(attacker));
  }

  standing(position: CheckersPosition, attacker: Side): Standing {
    const afterKingStep = position.history.length > 0;
    const { solverStanding } = this.core.exports;
    const rank = solverStanding(...wordsOf(position), numberOf(attacker), afterKingStep);
    return {
      answer: rank === OPEN_STANDING ? 'open' : rank === HELD_STANDING ? 'held' : 'won',
      rank,
    };
  }

  private attach(tablePieces: number): void {
    this.tablePieces = tablePieces;
    this.answersKept = 0;
    this.core.exports.attachSolver(this.weights, tablePieces);
  }
}
