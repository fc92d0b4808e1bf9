// One thread's Monte Carlo tree search, with proofs backed up beside the win rates.
import { Arena, Span } from '../../common/arena';
import { KNOWLEDGE_BYTES } from '../knowledge/knowledge';
import { MAX_THREADS } from '../solver/findings';
import { Board } from './board';
import { Evaluator } from './evaluator';
import { keyOfMove } from './keys';
import { LOSING, LOST, Node, UNPROVEN, WON } from './node';
import { Playouts } from './playouts';
import { Prover } from './proofs';
import { chooseByPriors, setPriors } from './puct';
import { Random } from './random';
import { beginPending, chooseByRave, endPending, resetRave } from './rave';
import { Leaf, Simulation } from './simulation';
import { Method, Tree } from './tree';

/** Connections cost several evaluations, so a node gets them once it has had this many visits. */
const VISITS_BEFORE_EXAMINING = 16;
/**
 * Without knowledge a leaf is valued so fast that threads would spend their time passing the nodes
 * from cache to cache. So each of several threads takes a round of simulations down and up together.
 */
const LONGEST_ROUND = 16;
/** A round cannot learn from itself, so it is at most one part in so many of the search so far. */
const ROUND_SHARE = 4096;
/** Nor may the new nodes of all threads' rounds fill a small table. */
const TABLE_SHARE = 2 * MAX_THREADS;
const SIMULATION_BYTES = 7 << 10;
/** Enough for a board, its playouts and a round of simulations, on the largest board. */
export const PLAYOUT_BYTES: usize = (64 << 10) + LONGEST_ROUND * SIMULATION_BYTES;

/** Tells `node` what is now known of the `child` that its move on `cell` leads to. @inline */
function learn(node: Node, cell: i32, child: Node): void {
  if (node.proof != UNPROVEN) return;
  if (child.proof == LOST) node.win(cell);
  else if (node.meanOf(cell) < 0) return;
  else if (child.proof == WON) node.close(cell, LOSING);
  else node.setMean(cell, <f32>max<f64>(1 - child.mean(), 0));
}

@unmanaged
export class Searcher {
  /** Between simulations it holds the root. */
  board: Board;
  random: Random;
  prover: Prover;

  private tree: Tree;
  private evaluator: Evaluator;
  private round: Span<Simulation>;

  static bytesFor(weights: usize): usize {
    return PLAYOUT_BYTES + Evaluator.bytesFor(weights) + KNOWLEDGE_BYTES;
  }

  static create(arena: Arena, tree: Tree, columns: i32, rows: i32, weights: usize): Searcher {
    const searcher = arena.make<Searcher>();
    const board = Board.create(arena, columns, rows);
    searcher.board = board;
    searcher.random = arena.make<Random>();
    searcher.tree = tree;
    searcher.evaluator = Evaluator.create(arena, board, searcher.random, weights);
    const playouts = Playouts.create(arena, board, searcher.random);
    searcher.round = arena.span<Simulation>(LONGEST_ROUND);
    for (let index = 0; index < LONGEST_ROUND; index++) {
      searcher.round[index] = Simulation.create(arena, board, playouts);
    }
    searcher.prover = Prover.create(arena, tree, board);
    return searcher;
  }

  /** Simulates, unless the goal is met, the root is proven or it must stop. Says if it did. */
  step(inCompany: bool): bool {
    const tree = this.tree;
    const round = this.round;
    if (!tree.lock.acquire()) return false;
    const root = tree.root;
    const most = inCompany && tree.method == Method.PLAYOUTS ? this.roundLength() : 1;
    const open = !root || root.proof == UNPROVEN;
    let count = 0;
    for (; open && count < most && tree.simulations < tree.goal; tree.simulations++) {
      this.descend(round[count++]);
    }
    tree.lock.release();
    if (count == 0) return false;

    for (let index = 0; index < count; index++) this.study(round[index]);

    if (!tree.lock.acquireToFinish()) return false;
    for (let index = 0; index < count; index++) this.backUp(round[index]);
    tree.lock.release();
    return true;
  }

  @inline private roundLength(): i32 {
    const longest = min(LONGEST_ROUND, this.tree.table.capacity / TABLE_SHARE);
    return <i32>min(1 + this.tree.simulations / ROUND_SHARE, longest);
  }

  /** Walks down to a position that is new, proven, or due for its connections. */
  private descend(simulation: Simulation): void {
    const tree = this.tree;
    const board = this.board;
    const byPlayouts = tree.method == Method.PLAYOUTS;
    let key = tree.rootKey;
    let depth = 0;
    simulation.visits = 1;
    simulation.mean = 0;
    let node = tree.table.find(key);
    while (node && node.proof == UNPROVEN && !this.wantsExamining(node, depth)) {
      const cell = byPlayouts ? chooseByRave(node) : chooseByPriors(node);
      node.enter(cell);
      if (byPlayouts) beginPending(node, cell);
      simulation.visits = node.visitsOf(cell);
      simulation.mean = 1 - <f64>node.meanOf(cell);
      key ^= keyOfMove(cell, board.toMove);
      simulation.path[depth++] = <u16>cell;
      board.play(cell);
      node = tree.table.find(key);
    }
    simulation.key = key;
    simulation.depth = depth;
    simulation.leaf = !node ? Leaf.NEW : node.proof == UNPROVEN ? Leaf.UNEXAMINED : Leaf.PROVEN;
    if (simulation.leaf == Leaf.UNEXAMINED) node!.examined = true;
    if (!node) simulation.node = tree.table.reserve(tree.rootKey);
    simulation.undo(board);
  }

  /** Learns something about the leaf, while other threads use the tree. */
  private study(simulation: Simulation): void {
    simulation.play(this.board);
    if (simulation.leaf == Leaf.NEW) this.evaluate(simulation);
    else if (simulation.leaf == Leaf.UNEXAMINED) this.prover.examine();
    simulation.undo(this.board);
  }

  /** Walks back up. Nodes are found afresh, as any of them may have been dropped meanwhile. */
  private backUp(simulation: Simulation): void {
    const tree = this.tree;
    const board = this.board;
    const isNew = simulation.leaf == Leaf.NEW;
    const byPlayouts = tree.method == Method.PLAYOUTS;
    let key = simulation.key;
    let node: Node | null;
    simulation.play(board);
    if (isNew) node = this.addNode(simulation);
    else node = simulation.leaf == Leaf.PROVEN ? tree.table.find(key) : this.prover.inform(key);
    for (let depth = simulation.depth; depth > 0;) {
      const cell = <i32>simulation.path[--depth];
      board.undo(cell);
      key ^= keyOfMove(cell, board.toMove);
      const parent = tree.table.find(key);
      if (parent && node) learn(parent, cell, node);
      if (parent && byPlayouts) endPending(parent, cell);
      if (parent && byPlayouts && isNew) simulation.rave.credit(parent);
      node = parent;
    }
  }

  @inline private wantsExamining(node: Node, depth: i32): bool {
    if (this.tree.method != Method.KNOWLEDGE || node.examined) return false;
    return depth == 0 || node.visits >= VISITS_BEFORE_EXAMINING;
  }

  /**
   * Fills in the node of a new leaf. The move to it has had more than one visit if an earlier node
   * was dropped, whose worth then carries over.
   */
  @inline private evaluate(simulation: Simulation): void {
    const byPlayouts = this.tree.method == Method.PLAYOUTS;
    const lastCell = simulation.lastCell;
    const node = simulation.node;
    const value = byPlayouts ? simulation.rave.evaluate(lastCell) : this.evaluator.evaluate();
    const visits = <f64>simulation.visits;
    const mean = (<f64>value + simulation.mean * (visits - 1)) / visits;
    node.open(this.board, mean, visits, !byPlayouts);
    const mayHaveLost = byPlayouts ? value == 0 : this.evaluator.mayHaveLost;
    if (mayHaveLost && lastCell >= 0 && this.board.connects(lastCell)) node.proof = LOST;
    if (byPlayouts) {
      resetRave(node);
      simulation.rave.credit(node);
    } else setPriors(node, this.evaluator.policy);
  }

  /** If another simulation was here meanwhile, this one's node goes in under a key of no position. */
  private addNode(simulation: Simulation): Node {
    const table = this.tree.table;
    const rival = table.find(simulation.key);
    table.add(simulation.node, rival ? ~simulation.key : simulation.key);
    return rival ? rival : simulation.node;
  }
}
