// What the tree learns from connections, inferior cells and the solver.
import { Arena } from '../../common/arena';
import { BLACK, WHITE } from '../colours';
import { add, CellSet, clear, has, SET_BYTES } from '../knowledge/cell-set';
import {
  attachKnowledge,
  candidateMoves,
  examine,
  knowledgeBytes,
  LOSS,
  provenMove,
  WIN,
} from '../knowledge';
import { attachSolver, solve, solvedMove } from '../solver/search';
import { Board } from './board';
import { LOST, Node, SKIPPED, UNPROVEN } from './node';
import { rescalePriors } from './puct';
import { Tree } from './tree';

@unmanaged
export class Prover {
  private tree: Tree;
  private board: Board;
  private black: CellSet;
  private white: CellSet;
  private knowledgeMemory: usize;
  private knows: bool;
  private solves: bool;

  static create(arena: Arena, tree: Tree, board: Board): Prover {
    const prover = arena.make<Prover>();
    prover.tree = tree;
    prover.board = board;
    prover.black = arena.take(SET_BYTES);
    prover.white = arena.take(SET_BYTES);
    prover.knowledgeMemory = arena.take(knowledgeBytes());
    return prover;
  }

  /**
   * Proves the board's node by its connections, or else closes the moves that are inferior or
   * outside the mustplay region. The caller holds the lock. Returns null if the node was dropped
   * meanwhile.
   */
  examine(key: u64): Node | null {
    const tree = this.tree;
    tree.unlock();
    this.prepare();
    const verdict = examine(this.black, this.white, this.board.toMove - BLACK);
    const winningMove = verdict == WIN ? provenMove() : -1;
    tree.lock();
    const node = tree.table.find(key);
    if (!node || node.proof != UNPROVEN) return node;
    if (verdict == WIN) node.win(winningMove);
    else if (verdict == LOSS) node.proof = LOST;
    else {
      for (let cell = 0; cell < this.board.cellCount; cell++) {
        if (node.meanOf(cell) >= 0 && !has(candidateMoves(), cell)) node.close(cell, SKIPPED);
      }
      rescalePriors(node);
    }
    return node;
  }

  /** Lets the solver go on with the root for `maxNodes`. */
  solveRoot(address: usize, bytes: usize, maxNodes: i32): void {
    const tree = this.tree;
    this.prepare();
    if (!this.solves) attachSolver(address, bytes);
    this.solves = true;
    const verdict = solve(this.black, this.white, this.board.toMove - BLACK, maxNodes);
    const winningMove = verdict == WIN ? solvedMove() : -1;
    tree.lock();
    const root = tree.root;
    if (root && verdict == WIN) root.win(winningMove);
    else if (root && verdict == LOSS) root.proof = LOST;
    tree.unlock();
  }

  /** Puts the board into the sets `black` and `white`. */
  private prepare(): void {
    const board = this.board;
    if (!this.knows) attachKnowledge(this.knowledgeMemory, board.columns, board.rows);
    this.knows = true;
    clear(this.black);
    clear(this.white);
    for (let cell = 0; cell < board.cellCount; cell++) {
      const stone = board.stoneOn(cell);
      if (stone == BLACK) add(this.black, cell);
      else if (stone == WHITE) add(this.white, cell);
    }
  }
}
