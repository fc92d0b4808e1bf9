// One thread's Monte Carlo tree search, with proofs backed up beside the win rates.
import { Arena, Span } from '../../common/arena';
import { KNOWLEDGE_BYTES } from '../knowledge/knowledge';
import { Board } from './board';
import { Evaluator } from './evaluator';
import { keyOfMove } from './keys';
import { LOSING, LOST, Node, UNPROVEN, WON } from './node';
import { Prover } from './proofs';
import { chooseByPriors, setPriors } from './puct';
import { Random } from './random';
import { chooseByRave, Rave, resetRave } from './rave';
import { Method, Tree } from './tree';

/** Connections cost several evaluations, so a node gets them once it has had this many visits. */
const VISITS_BEFORE_EXAMINING = 16;
/** Enough for a board, its playouts and a path, on the largest board. */
export const PLAYOUT_BYTES: usize = 64 << 10;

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
  private rave: Rave;
  private evaluator: Evaluator;
  /** The moves from the root to the board as it stands. */
  private path: Span<u16>;
  /** What `evaluate` found, for the side to move. */
  private value: f32;
  private hasLost: bool;

  static bytesFor(weights: usize): usize {
    return PLAYOUT_BYTES + Evaluator.bytesFor(weights) + KNOWLEDGE_BYTES;
  }

  static create(arena: Arena, tree: Tree, columns: i32, rows: i32, weights: usize): Searcher {
    const searcher = arena.make<Searcher>();
    const board = Board.create(arena, columns, rows);
    searcher.board = board;
    searcher.random = arena.make<Random>();
    searcher.tree = tree;
    searcher.rave = Rave.create(arena, board, searcher.random);
    searcher.evaluator = Evaluator.create(arena, board, searcher.random, weights);
    searcher.path = arena.span<u16>(board.cellCount);
    searcher.prover = Prover.create(arena, tree, board);
    return searcher;
  }

  /** Simulates once, unless the goal is met, the root is proven or it must stop. Says if it did. */
  step(): bool {
    const tree = this.tree;
    if (!tree.lock.acquire()) return false;
    const root = tree.root;
    const open = tree.simulations < tree.goal && (!root || root.proof == UNPROVEN);
    if (open) {
      tree.simulations++;
      if (!this.simulate()) return false;
    }
    tree.lock.release();
    return open;
  }

  /** One simulation, with the lock held. False if another thread failed: then it is not held. */
  private simulate(): bool {
    const tree = this.tree;
    const board = this.board;
    const byPlayouts = tree.method == Method.PLAYOUTS;
    let key = tree.rootKey;
    let depth = 0;
    let lastCell = -1;
    let visits = 1;
    let mean: f64 = 0;

    // 1. Walk down to a position that is new, proven, or due for its connections.
    let node = tree.table.find(key);
    while (node && node.proof == UNPROVEN && !this.wantsExamining(node, depth)) {
      lastCell = byPlayouts ? chooseByRave(node) : chooseByPriors(node);
      node.used = true;
      node.enter(lastCell);
      visits = node.visitsOf(lastCell);
      mean = 1 - <f64>node.meanOf(lastCell);
      key ^= keyOfMove(lastCell, board.toMove);
      this.path[depth++] = <u16>lastCell;
      board.play(lastCell);
      node = tree.table.find(key);
    }

    // 2. Learn something about it, while other threads use the tree.
    const isNew = !node;
    if (!node || node.proof == UNPROVEN) {
      if (node) node.examined = true;
      tree.lock.release();
      if (isNew) this.evaluate(lastCell);
      else this.prover.examine();
      if (!tree.lock.acquireToFinish()) return false;
      node = isNew ? this.addNode(key, visits, mean) : this.prover.inform(key);
    }

    // 3. Walk back up. Nodes are found afresh, as any of them may have been dropped in step 2.
    while (depth > 0) {
      const cell = <i32>this.path[--depth];
      board.undo(cell);
      key ^= keyOfMove(cell, board.toMove);
      const parent = tree.table.find(key);
      if (parent && node) learn(parent, cell, node);
      if (parent && isNew && byPlayouts) this.rave.credit(parent);
      node = parent;
    }
    return true;
  }

  @inline private wantsExamining(node: Node, depth: i32): bool {
    if (this.tree.method != Method.KNOWLEDGE || node.examined) return false;
    return depth == 0 || node.visits >= VISITS_BEFORE_EXAMINING;
  }

  @inline private evaluate(lastCell: i32): void {
    const byPlayouts = this.tree.method == Method.PLAYOUTS;
    this.value = byPlayouts ? this.rave.evaluate(lastCell) : this.evaluator.evaluate();
    const mayHaveLost = byPlayouts ? this.value == 0 : this.evaluator.mayHaveLost;
    this.hasLost = mayHaveLost && lastCell >= 0 && this.board.connects(lastCell);
  }

  /**
   * Gives the evaluated board a node. The move to it has had `visits`, worth `mean` to the side to
   * move here: more than one if an earlier node was dropped, whose worth then carries over.
   */
  private addNode(key: u64, visits: i32, mean: f64): Node {
    const tree = this.tree;
    const rival = tree.table.find(key); // Another thread may have been here meanwhile.
    if (rival) return rival;
    const node = tree.table.add(key, tree.rootKey);
    node.open(this.board, (<f64>this.value + mean * <f64>(visits - 1)) / <f64>visits, <f64>visits);
    if (this.hasLost) node.proof = LOST;
    if (tree.method == Method.PLAYOUTS) {
      resetRave(node);
      this.rave.credit(node);
    } else setPriors(node, this.evaluator.policy);
    return node;
  }
}
