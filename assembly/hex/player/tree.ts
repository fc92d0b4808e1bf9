// What the threads of a search have in common.
import { Arena } from '../../common/arena';
import { Lock } from '../../common/threads';
import { Node, nodeBytesFor } from './node';
import { PUCT_ARRAYS } from './puct';
import { RAVE_ARRAYS } from './rave';
import { Table } from './table';

/** A cache line, which the lock has to itself. */
const LOCK_BYTES: usize = 64;

export enum Method {
  /** RAVE over playouts. */
  PLAYOUTS,
  /** The network alone. */
  NETWORK,
  /** The network, with connections and inferior cells. */
  KNOWLEDGE,
}

@unmanaged
export class Tree {
  /** Simulations begun so far, and the count at which every thread returns. */
  simulations: f64;
  goal: f64;
  rootKey: u64;
  method: Method;
  table: Table;
  /**
   * One lock guards the table and the count. A simulation holds it while it walks down and back
   * up, a small part of its time, and evaluates its leaf without it.
   */
  lock: Lock;

  /** An empty tree of `bytes`. Its nodes suit either `PLAYOUTS` or both other methods. */
  static create(arena: Arena, bytes: usize, cellCount: i32, method: Method): Tree {
    const tree = arena.make<Tree>();
    const arrays = method == Method.PLAYOUTS ? RAVE_ARRAYS : PUCT_ARRAYS;
    tree.lock = arena.split(LOCK_BYTES).make<Lock>();
    tree.table = Table.create(arena, bytes, nodeBytesFor(cellCount, arrays));
    return tree;
  }

  @inline get root(): Node | null {
    return this.table.find(this.rootKey);
  }
}
