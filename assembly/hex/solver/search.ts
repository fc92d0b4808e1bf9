// Depth-first proof-number search over filled-in positions.
//
// Every result comes with its carrier: the empty cells that the winner needs. A refutation of one
// move thus refutes every move outside its carrier, and a position is lost when no move is left.
// Domination only decides what is tried first, so a cycle in it cannot prove anything wrong.
import { Arena, Records } from '../../common/arena';
import { mustStop } from '../../common/threads';
import { opponentOf } from '../colours';
import { LOSS, UNKNOWN, WIN } from '../knowledge/assess';
import { Board, BOARD_BYTES } from '../knowledge/board';
import { add, CellSet, copy, newSet, NO_CELL } from '../knowledge/cell-set';
import { Trail, TRAIL_BYTES } from '../knowledge/fill-in';
import { Knowledge } from '../knowledge/knowledge';
import { Expander } from './expansion';
import { Node, NODE_BYTES } from './node';
import { Refuter } from './refutations';
import { Table } from './table';

const MAX_PROOF_NUMBER: f32 = 1e30;
/** A move is searched until it looks this many times harder than the next best. */
const PATIENCE: f32 = 1.25;
// Only the first few moves count: a base, and a share of the rest. Others follow as those fall.
const FOCUS_BASE: i32 = 4;
const FOCUS_DIVISOR: i32 = 4;

const NODE_OFFSET: usize = 16;
const BOARD_OFFSET: usize = NODE_OFFSET + NODE_BYTES;
const TRAIL_OFFSET: usize = BOARD_OFFSET + BOARD_BYTES;
const FRAME_BYTES: usize = TRAIL_OFFSET + TRAIL_BYTES;

/** One ply of the current line. */
@unmanaged
class Frame {
  ply: i32;

  @inline get node(): Node {
    return changetype<Node>(changetype<usize>(this) + NODE_OFFSET);
  }

  @inline get board(): Board {
    return changetype<Board>(changetype<usize>(this) + BOARD_OFFSET);
  }

  /** The fill-in that followed the move to here. */
  @inline get trail(): Trail {
    return changetype<Trail>(changetype<usize>(this) + TRAIL_OFFSET);
  }
}

/** The owner of one search. Solvers that each have their own knowledge share nothing. */
@unmanaged
export class Solver {
  knowledge: Knowledge;
  expander: Expander;
  table: Table;
  /** The positions that the last `solve` expanded. */
  nodes: i32;
  /** The longest line with an undecided end so far. A search ends when that reaches the limit. */
  deepestPly: i32;
  plyLimit: i32;

  private refuter: Refuter;
  private frames: Records<Frame>;
  private lifted: CellSet;
  private nodeLimit: i32;
  private unwinding: bool;
  // What `updateNumbers` found: the branch to search, its handicap, and the next best's cost.
  private bestBranch: i32;
  private bestHandicap: f32;
  private secondCost: f32;

  /** The stack and an empty table. They take all of the arena, which has 2 MB or more. */
  static create(arena: Arena, knowledge: Knowledge): Solver {
    const solver = arena.make<Solver>();
    solver.knowledge = knowledge;
    solver.plyLimit = i32.MAX_VALUE;
    solver.lifted = newSet(arena);
    solver.frames = arena.records<Frame>(knowledge.given.grid.cellCount + 1, FRAME_BYTES);
    solver.root.ply = 0;
    solver.expander = Expander.create(arena, knowledge);
    solver.refuter = Refuter.create(arena, knowledge);
    solver.table = Table.create(arena);
    return solver;
  }

  @inline private get root(): Frame {
    return this.frames.at(0);
  }

  /**
   * Returns UNKNOWN, WIN or LOSS for the side to move in the knowledge's given position, after at
   * most `maxNodes` expansions. It polls `mustStop()` after each. A further call goes on from
   * what the table holds.
   */
  solve(mover: i32, maxNodes: i32): i32 {
    const root = this.root;
    this.nodes = 0;
    this.nodeLimit = maxNodes;
    this.unwinding = false;
    root.board.copyFrom(this.knowledge.given);
    this.knowledge.filler.fillIn(root.board, root.board.empty, root.trail);
    this.search(root, mover, Infinity, Infinity);
    return root.node.verdict;
  }

  /** The winner wins with these cells even if the loser is given all the others. */
  carrier(): CellSet {
    return this.liftCarrier(this.root);
  }

  /** WIN: a winning move. LOSS: the most stubborn one. NO_CELL only if the board is full. */
  bestMove(): i32 {
    const move = this.root.node.move;
    return move >= 0 ? move : this.knowledge.mostContested(this.carrier());
  }

  /** Searches until the position is solved, a proof number reaches its limit, or time is up. */
  private search(frame: Frame, mover: i32, proofLimit: f32, disproofLimit: f32): void {
    const node = frame.node;
    node.setUp(frame.board, mover);
    this.table.recall(node);
    // Every visit expands or solves something, so rounding in the limits cannot stall the search.
    let progressed = this.bringUpToDate(frame);
    while (node.verdict == UNKNOWN && node.branchCount > 0) {
      this.updateNumbers(node);
      const overLimit = node.proof >= proofLimit || node.disproof >= disproofLimit;
      if (this.unwinding || (progressed && overLimit)) break;
      this.searchBestBranch(frame, proofLimit, disproofLimit);
      this.bringUpToDate(frame);
      progressed = true;
    }
    this.table.remember(node);
  }

  private searchBestBranch(frame: Frame, proofLimit: f32, disproofLimit: f32): void {
    const node = frame.node;
    const branch = node.branchAt(this.bestBranch);
    const child = this.frames.at(frame.ply + 1);
    child.ply = frame.ply + 1;
    child.board.copyFrom(frame.board);
    child.board.place(branch.move, node.mover);
    this.knowledge.filler.fillIn(
      child.board,
      frame.board.grid.neighboursOf(branch.move),
      child.trail,
    );

    const nodesBefore = this.nodes;
    this.search(
      child,
      opponentOf(node.mover),
      disproofLimit - node.disproof + branch.disproof,
      min(proofLimit, this.secondCost * PATIENCE) / this.bestHandicap,
    );
    node.work += <f32>(this.nodes - nodesBefore);

    if (child.node.verdict == UNKNOWN) {
      branch.proof = child.node.disproof;
      branch.disproof = child.node.proof;
    } else if (child.node.verdict == LOSS) {
      node.decide(WIN, branch.move, this.liftCarrier(child));
      const stones = this.knowledge.filler.findNeededStones(node.mover);
      this.refuter.lemmas.add(node.mover, stones, node.carrier);
      add(node.carrier, node.move);
    } else {
      if (node.move == NO_CELL || child.node.work > node.moveWork) {
        node.move = branch.move;
        node.moveWork = child.node.work;
      }
      this.refuter.refute(node, frame.board, this.liftCarrier(child));
    }
  }

  /** Solves the node or, unless time is up, leaves it a branch. Returns whether it was expanded. */
  private bringUpToDate(frame: Frame): bool {
    const node = frame.node;
    if (node.verdict == UNKNOWN) this.refuter.applyLemmas(node, frame.board);
    if (node.verdict == UNKNOWN) this.refuter.dropRefutedBranches(node, frame.board);
    if (node.verdict != UNKNOWN || node.branchCount > 0 || this.unwinding) return false;

    this.expander.expand(node, frame.board);
    if (node.verdict == UNKNOWN) this.deepestPly = max(this.deepestPly, frame.ply);
    this.unwinding =
      ++this.nodes >= this.nodeLimit || this.deepestPly >= this.plyLimit || mustStop();
    return true;
  }

  /** To win takes one move, the cheapest after its handicap; to lose takes all of them. */
  private updateNumbers(node: Node): void {
    const focus = min(node.branchCount, FOCUS_BASE + node.branchCount / FOCUS_DIVISOR);
    node.proof = f32.MAX_VALUE;
    node.disproof = 0;
    this.secondCost = MAX_PROOF_NUMBER;
    for (let index = 0; index < focus; index++) {
      const branch = node.branchAt(index);
      const handicap = branch.handicap / node.branchAt(0).handicap;
      const cost = min(branch.proof * handicap, MAX_PROOF_NUMBER);
      this.secondCost = min(this.secondCost, max(cost, node.proof));
      if (cost < node.proof) {
        node.proof = cost;
        this.bestBranch = index;
        this.bestHandicap = handicap;
      }
      node.disproof += branch.disproof;
    }
  }

  /** The carrier of a solved frame, as it was before the fill-in. */
  private liftCarrier(frame: Frame): CellSet {
    const node = frame.node;
    copy(this.lifted, node.carrier);
    const winner = node.verdict == WIN ? node.mover : opponentOf(node.mover);
    this.knowledge.filler.liftProof(this.lifted, winner, frame.board, frame.trail);
    return this.lifted;
  }
}
