// One ply of the line that a thread is searching.
import { Board, BOARD_BYTES } from '../knowledge/board';
import { Trail, TRAIL_BYTES } from '../knowledge/fill-in';
import { Node, NODE_BYTES } from './node';

const NODE_OFFSET: usize = 32;
const BOARD_OFFSET: usize = NODE_OFFSET + NODE_BYTES;
const TRAIL_OFFSET: usize = BOARD_OFFSET + BOARD_BYTES;
export const FRAME_BYTES: usize = TRAIL_OFFSET + TRAIL_BYTES;

const MAX_PROOF_NUMBER: f32 = 1e30;
/** A move is searched until it looks this many times harder than the next best. */
const PATIENCE: f32 = 1.5;
// Only the first few moves count: a base, and a share of the rest. Others follow as those fall.
const FOCUS_BASE: i32 = 3;
const FOCUS_DIVISOR: i32 = 4;

@unmanaged
export class Frame {
  ply: i32;
  /** The move that led here, and the one before it. NO_CELL where the line is shorter. */
  lastMove: i32;
  earlierMove: i32;
  /** The search goes back to the ply before when a proof number reaches its limit. */
  proofLimit: f32;
  disproofLimit: f32;
  // What `updateNumbers` found: the branch to search, and the next best's cost.
  bestBranch: i32;
  private secondCost: f32;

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

  /** To win takes one move, the cheapest after its handicap; to lose takes all of them. */
  updateNumbers(): void {
    const node = this.node;
    const focus = min(node.branchCount, FOCUS_BASE + node.branchCount / FOCUS_DIVISOR);
    node.proof = f32.MAX_VALUE;
    node.disproof = 0;
    this.secondCost = MAX_PROOF_NUMBER;
    for (let index = 0; index < focus; index++) {
      const branch = node.branchAt(index);
      const handicap = this.handicapOf(index);
      const cost = min(branch.proof * handicap, MAX_PROOF_NUMBER);
      this.secondCost = min(this.secondCost, max(cost, node.proof));
      if (cost < node.proof) {
        node.proof = cost;
        this.bestBranch = index;
      }
      node.disproof += branch.disproof;
    }
  }

  /** After `updateNumbers`: goes on with a move that a search would not have left yet. */
  keepTo(move: i32): void {
    const node = this.node;
    for (let index = 0; index < node.branchCount; index++) {
      const branch = node.branchAt(index);
      const handicap = this.handicapOf(index);
      if (branch.move != move || index == this.bestBranch) continue;
      if (branch.proof * handicap >= node.proof * PATIENCE) return;
      this.bestBranch = index;
      this.secondCost = node.proof;
    }
  }

  @inline isOverLimit(): bool {
    return this.node.proof >= this.proofLimit || this.node.disproof >= this.disproofLimit;
  }

  /** Gives the frame of the best branch its move and its limits. */
  @inline prepare(child: Frame): void {
    const branch = this.node.branchAt(this.bestBranch);
    child.ply = this.ply + 1;
    child.lastMove = branch.move;
    child.earlierMove = this.lastMove;
    child.proofLimit = this.disproofLimit - this.node.disproof + branch.disproof;
    child.disproofLimit =
      min(this.proofLimit, this.secondCost * PATIENCE) / this.handicapOf(this.bestBranch);
  }

  /** Against the first of the branches that are left. */
  @inline private handicapOf(index: i32): f32 {
    return this.node.branchAt(index).handicap / this.node.branchAt(0).handicap;
  }
}
