// Depth-first proof-number search over filled-in positions.
//
// Every result comes with its carrier: the empty cells that the winner needs. A refutation of one
// move thus refutes every move outside its carrier, and a position is lost when no move is left.
// Domination only decides what is tried first, so a cycle in it cannot prove anything wrong.
import { Arena, Records } from '../../common/arena';
import { mustStop } from '../../common/threads';
import { opponentOf } from '../colours';
import { LOSS, UNKNOWN, WIN } from '../knowledge/assess';
import { add, CellSet, copy, newSet, NO_CELL } from '../knowledge/cell-set';
import { Knowledge } from '../knowledge/knowledge';
import { Expander } from './expansion';
import { Findings } from './findings';
import { Frame, FRAME_BYTES } from './frame';
import { Refuter } from './refutations';

/** One thread's part of a search: its knowledge and its stack. */
@unmanaged
export class Solver {
  knowledge: Knowledge;
  findings: Findings;
  expander: Expander;
  frames: Records<Frame>;
  /** The ply of the latest expansion. */
  linePly: i32;
  /** The positions that this thread has expanded since `begin`. It unwinds at the limit. */
  nodes: i32;
  nodeLimit: i32;
  /** Whether the whole search is to end. */
  stopped: bool;

  private refuter: Refuter;
  private lifted: CellSet;

  /**
   * It takes all of the arena, which has 2 MB or more, for findings of its own. One that shares
   * another's needs only its stack.
   */
  static create(arena: Arena, knowledge: Knowledge, shared: Findings | null = null): Solver {
    const solver = arena.make<Solver>();
    const cellCount = knowledge.given.grid.cellCount;
    solver.knowledge = knowledge;
    solver.lifted = newSet(arena);
    solver.frames = arena.records<Frame>(cellCount + 1, FRAME_BYTES);
    solver.expander = Expander.create(arena, knowledge);
    solver.refuter = Refuter.create(arena, knowledge);
    solver.findings = shared ? shared : Findings.create(arena, cellCount);
    return solver;
  }

  @inline get root(): Frame {
    return this.frames.at(0);
  }

  /**
   * Returns UNKNOWN, WIN or LOSS for the side to move in the knowledge's given position, after at
   * most `maxNodes` expansions. It polls `mustStop()` after each. A further call goes on from
   * what the table holds.
   */
  solve(mover: i32, maxNodes: i32): i32 {
    this.findings.begin(maxNodes);
    this.begin(mover);
    this.search(this.root);
    return this.root.node.verdict;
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

  /** Makes the given position the root. */
  begin(mover: i32): void {
    const root = this.root;
    this.nodes = 0;
    this.nodeLimit = i32.MAX_VALUE;
    this.stopped = this.findings.nodeLimit == 0;
    root.ply = 0;
    root.lastMove = root.earlierMove = NO_CELL;
    root.proofLimit = root.disproofLimit = Infinity;
    root.board.copyFrom(this.knowledge.given);
    this.knowledge.filler.fillIn(root.board, root.board.empty, root.trail);
    this.recall(root, mover);
  }

  /** Reads the frame's node from the table, as far as it is known. */
  recall(frame: Frame, mover: i32): void {
    frame.node.setUp(frame.board, mover);
    this.findings.table.recall(frame.node);
  }

  remember(frame: Frame): void {
    const node = frame.node;
    if (node.verdict != UNKNOWN && node.guessCount > 0) {
      this.findings.experience.learn(node, frame.board, frame.lastMove);
      node.guessCount = 0;
    }
    this.findings.table.remember(node);
  }

  /** Searches until the position is solved, a proof number reaches its limit, or time is up. */
  search(frame: Frame): void {
    const node = frame.node;
    // Every visit expands or solves something, so rounding in the limits cannot stall the search.
    let progressed = this.bringUpToDate(frame);
    while (node.verdict == UNKNOWN && node.branchCount > 0) {
      frame.updateNumbers();
      if (this.isUnwinding() || (progressed && frame.isOverLimit())) break;
      const nodesBefore = this.nodes;
      const child = this.descend(frame);
      this.search(child);
      this.absorb(frame, child, this.nodes - nodesBefore);
      this.bringUpToDate(frame);
      progressed = true;
    }
    this.remember(frame);
  }

  /** The frame of the best branch, after `updateNumbers`. */
  descend(frame: Frame): Frame {
    const child = this.frames.at(frame.ply + 1);
    const board = child.board;
    frame.prepare(child);
    board.copyFrom(frame.board);
    board.place(child.lastMove, frame.node.mover);
    this.knowledge.filler.fillIn(board, board.grid.neighboursOf(child.lastMove), child.trail);
    this.recall(child, opponentOf(frame.node.mover));
    return child;
  }

  /** Takes what `work` expansions have shown of a child into its parent, which is unsolved. */
  absorb(frame: Frame, child: Frame, work: i32): void {
    const node = frame.node;
    const move = child.lastMove;
    node.work += <f32>work;
    if (child.node.verdict == UNKNOWN) {
      node.rate(move, child.node.disproof, child.node.proof);
    } else if (child.node.verdict == LOSS) {
      node.decide(WIN, move, this.liftCarrier(child));
      const stones = this.knowledge.filler.findNeededStones(node.mover);
      this.findings.lemmas.add(node.mover, stones, node.carrier);
      add(node.carrier, move);
    } else {
      if (node.move == NO_CELL || child.node.work > node.moveWork) {
        node.move = move;
        node.moveWork = child.node.work;
      }
      this.refuter.refute(node, frame.board, this.liftCarrier(child));
    }
  }

  /** Applies the proofs found since the last visit. Returns whether a branch is left to search. */
  prune(frame: Frame): bool {
    const node = frame.node;
    if (node.verdict == UNKNOWN) this.refuter.applyLemmas(this.findings.lemmas, node, frame.board);
    if (node.verdict == UNKNOWN) this.refuter.dropRefutedBranches(node, frame.board);
    return node.verdict == UNKNOWN && node.branchCount > 0;
  }

  @inline private isUnwinding(): bool {
    return this.stopped || this.nodes >= this.nodeLimit;
  }

  /** Solves the node or, unless time is up, leaves it a branch. Returns whether it was expanded. */
  private bringUpToDate(frame: Frame): bool {
    const findings = this.findings;
    if (this.prune(frame) || frame.node.verdict != UNKNOWN || this.isUnwinding()) return false;
    this.expander.expand(frame, findings.experience);
    if (frame.node.verdict == UNKNOWN && frame.ply > findings.deepestPly) {
      findings.deepestPly = frame.ply;
    }
    this.linePly = frame.ply;
    this.nodes++;
    findings.countNode();
    this.stopped = findings.isAtLimit() || mustStop();
    return true;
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
