// What the tree learns from connections, inferior cells and the solver.
import { Arena } from '../../common/arena';
import { EMPTY } from '../colours';
import { LOSS, WIN } from '../knowledge/assess';
import { has } from '../knowledge/cell-set';
import { Knowledge, KNOWLEDGE_BYTES } from '../knowledge/knowledge';
import { Solver } from '../solver/search';
import { Board } from './board';
import { LOST, Node, SKIPPED, UNPROVEN } from './node';
import { rescalePriors } from './puct';
import { Tree } from './tree';

@unmanaged
export class Prover {
  private tree: Tree;
  private board: Board;
  /** Many searches need neither of these two, so each is made when it is first used. */
  private knowledge: Knowledge | null;
  private solver: Solver | null;
  private knowledgeArena: Arena;
  /** What `examine` found. */
  private verdict: i32;
  private winningMove: i32;

  static create(arena: Arena, tree: Tree, board: Board): Prover {
    const prover = arena.make<Prover>();
    prover.tree = tree;
    prover.board = board;
    prover.knowledgeArena = arena.split(KNOWLEDGE_BYTES);
    return prover;
  }

  /** Works out the connections of the board. It needs no lock. */
  examine(): void {
    const knowledge = this.knowledgeOfBoard();
    this.verdict = knowledge.examine(this.board.toMove);
    if (this.verdict == WIN) this.winningMove = knowledge.provenMove();
  }

  /**
   * After `examine`, with the lock: proves the board's node, or else closes the moves that are
   * inferior or outside the mustplay region. Returns null if the node was dropped meanwhile.
   */
  inform(key: u64): Node | null {
    const node = this.tree.table.find(key);
    if (!node || node.proof != UNPROVEN) return node;
    if (this.verdict == WIN) node.win(this.winningMove);
    else if (this.verdict == LOSS) node.proof = LOST;
    else {
      const candidates = this.knowledge!.candidates;
      for (let cell = 0; cell < this.board.cellCount; cell++) {
        if (node.meanOf(cell) >= 0 && !has(candidates, cell)) node.close(cell, SKIPPED);
      }
      rescalePriors(node);
    }
    return node;
  }

  /** Lets the solver, which lives in `arena`, go on with the root for `maxNodes`. */
  solveRoot(arena: Arena, maxNodes: i32): void {
    const tree = this.tree;
    const knowledge = this.knowledgeOfBoard();
    if (!this.solver) {
      arena.reset();
      this.solver = Solver.create(arena, knowledge);
    }
    const solver = this.solver!;
    const verdict = solver.solve(this.board.toMove, maxNodes);
    const winningMove = verdict == WIN ? solver.bestMove() : -1;
    if (!tree.lock.acquireToFinish()) return;
    const root = tree.root;
    if (root && verdict == WIN) root.win(winningMove);
    else if (root && verdict == LOSS) root.proof = LOST;
    tree.lock.release();
  }

  private knowledgeOfBoard(): Knowledge {
    const board = this.board;
    if (!this.knowledge) {
      this.knowledge = Knowledge.create(this.knowledgeArena, board.columns, board.rows);
    }
    const knowledge = this.knowledge!;
    knowledge.given.reset();
    for (let cell = 0; cell < board.cellCount; cell++) {
      if (board.stoneOn(cell) != EMPTY) knowledge.given.place(cell, board.stoneOn(cell));
    }
    return knowledge;
  }
}
