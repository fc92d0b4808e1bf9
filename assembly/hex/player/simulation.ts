// One simulation, between its way down the tree and its way back.
import { Arena, Span } from '../../common/arena';
import { Board } from './board';
import { Node } from './node';
import { Playouts } from './playouts';
import { Rave } from './rave';

/** What the way down has come to. */
export enum Leaf {
  NEW,
  /** A node that is due for its connections. */
  UNEXAMINED,
  PROVEN,
}

@unmanaged
export class Simulation {
  /** The leaf's key. */
  key: u64;
  /** The move to the leaf has had `visits`, which are worth `mean` to the side to move there. */
  mean: f64;
  visits: i32;
  leaf: Leaf;
  /** The moves from the root to the leaf. */
  path: Span<u16>;
  depth: i32;
  /** For a new leaf. */
  node: Node;
  rave: Rave;

  static create(arena: Arena, board: Board, playouts: Playouts): Simulation {
    const simulation = arena.make<Simulation>();
    simulation.path = arena.span<u16>(board.cellCount);
    simulation.rave = Rave.create(arena, board, playouts);
    return simulation;
  }

  /** -1 at the root. */
  @inline get lastCell(): i32 {
    return this.depth > 0 ? this.path[this.depth - 1] : -1;
  }

  /** Takes a board from the root to the leaf. */
  @inline play(board: Board): void {
    for (let ply = 0; ply < this.depth; ply++) board.play(this.path[ply]);
  }

  @inline undo(board: Board): void {
    for (let ply = 0; ply < this.depth; ply++) board.undo(this.path[ply]);
  }
}
