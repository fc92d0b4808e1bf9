// The owner of one search: its tree, a searcher for each thread, and the solver's share of both the
// memory and the first thread's time.
import { Arena, Span } from '../../common/arena';
import { halted, mustStop } from '../../common/threads';
import { opponentOf } from '../colours';
import { keyOfBoard, keyOfMove } from './keys';
import { Node, UNPROVEN } from './node';
import { Searcher } from './searcher';
import { Method, Tree } from './tree';

/** The solver's table takes one part in so many of the memory. */
const SOLVER_SHARE: usize = 16;
const LEAST_SOLVER_BYTES: usize = 2 << 20;
const MOST_SOLVER_BYTES: usize = 64 << 20;

/** A batch of playouts takes a few microseconds, too short to ask the host after each. */
const STEPS_PER_POLL = 16;
/** The solver's nodes in one turn, and those that it earns for each simulation. */
const SOLVER_TURN: f64 = 32;
const EAGER_SOLVER_RATE: f64 = 0.5;
const IDLE_SOLVER_RATE: f64 = 0.01;
/** It is eager where the root's win rate is this far from a half, or the board is small. */
const DECISIVE_LEAD: f64 = 0.4;
const SMALL_BOARD_CELLS = 64;

/** On a larger board a full turn would use up a short search, so the first only recalls. */
const LARGE_BOARD_CELLS = 13 * 13;
const RECALLING_TURN: f64 = 2;

@unmanaged
export class Player {
  tree: Tree;

  private columns: i32;
  private rows: i32;
  private searchers: Span<Searcher>;
  /** Null if the memory is too small to spare the solver any. */
  private solverArena: Arena | null;
  private solverCredit: f64;
  private nextTurn: f64;
  private viewedKey: u64;
  private viewedMover: i32;

  /** A player that knows nothing yet, with `bytes` for its tree and its solver. */
  static create(arena: Arena, bytes: usize, columns: i32, rows: i32, method: Method): Player {
    const player = arena.make<Player>();
    const share = min(max(bytes / SOLVER_SHARE, LEAST_SOLVER_BYTES), MOST_SOLVER_BYTES);
    player.columns = columns;
    player.rows = rows;
    const solverBytes: usize = method == Method.PLAYOUTS || share > bytes / 2 ? 0 : share;
    player.tree = Tree.create(arena, bytes - solverBytes, columns * rows, method);
    if (solverBytes > 0) player.solverArena = arena.split(solverBytes);
    return player;
  }

  /** Gives each thread a searcher. The tree stays as it is. */
  seat(arena: Arena, threads: i32, weights: usize): void {
    this.searchers = arena.span<Searcher>(threads);
    for (let thread = 0; thread < threads; thread++) {
      const own = arena.split(Searcher.bytesFor(weights));
      this.searchers[thread] = Searcher.create(own, this.tree, this.columns, this.rows, weights);
    }
  }

  /** `cells` has one byte a cell. */
  setRoot(cells: usize, mover: i32, method: Method, seed: u32): void {
    const tree = this.tree;
    for (let thread = 0; thread < this.searchers.length; thread++) {
      this.searchers[thread].board.setUp(cells, mover);
    }
    this.searchers[0].random.seed(seed);
    tree.rootKey = keyOfBoard(this.searchers[0].board, method);
    tree.method = method;
    tree.simulations = 0;
    // The solver goes first at a new root: it may hold a proof from the move before.
    this.nextTurn = this.columns * this.rows > LARGE_BOARD_CELLS ? RECALLING_TURN : SOLVER_TURN;
    this.solverCredit = this.nextTurn;
  }

  /** The first thread's work, until the goal is met, the root is proven, or the host interrupts. */
  run(): void {
    const solving = this.tree.method == Method.KNOWLEDGE && this.solverArena != null;
    const perPoll = this.tree.method == Method.PLAYOUTS ? STEPS_PER_POLL : 1;
    for (let count = 1; this.searchers[0].step(this.searchers.length > 1); count++) {
      if (solving) this.giveSolverItsTurn();
      if (count % perPoll == 0 && mustStop()) return;
    }
  }

  /** Another thread's work, until the goal is met, the root is proven, or it is halted. */
  help(thread: i32, seed: u32): void {
    const searcher = this.searchers[thread];
    searcher.random.seed(seed + thread);
    while (!halted() && searcher.step(true));
  }

  viewRoot(): Node | null {
    this.viewedKey = this.tree.rootKey;
    this.viewedMover = this.searchers[0].board.toMove;
    return this.tree.root;
  }

  /** The node one move on from the last that was viewed. */
  viewChild(cell: i32): Node | null {
    this.viewedKey ^= keyOfMove(cell, this.viewedMover);
    this.viewedMover = opponentOf(this.viewedMover);
    return this.tree.table.find(this.viewedKey);
  }

  /** The solver earns its turns by the simulations, and faster where it is likely to succeed. */
  private giveSolverItsTurn(): void {
    if (!this.tree.lock.acquire()) return;
    const root = this.tree.root!;
    const ready = root.examined && root.proof == UNPROVEN;
    const decisive = abs(root.mean() - 0.5) > DECISIVE_LEAD;
    this.tree.lock.release();
    const promising = decisive || this.columns * this.rows <= SMALL_BOARD_CELLS;
    this.solverCredit += promising ? EAGER_SOLVER_RATE : IDLE_SOLVER_RATE;
    if (!ready || this.solverCredit < this.nextTurn) return;
    this.solverCredit -= this.nextTurn;
    this.searchers[0].prover.solveRoot(this.solverArena!, <i32>this.nextTurn);
    this.nextTurn = SOLVER_TURN;
  }
}
