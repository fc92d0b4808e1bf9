// The search's nodes, found by the key of their position.
//
// No node points to another, so transpositions share their work, a later search finds what an
// earlier one left, and any node can be dropped. When the table is full, a clock hand goes round
// it. It takes one life from each node that it passes, and drops the first that has none left.
import { Arena, Records, Span } from '../../common/arena';
import { Node } from './node';

/** Every fresh search clears the buckets, so a vast table makes do with longer chains. */
const MAX_BUCKETS = 1 << 18;

@unmanaged
export class Table {
  private buckets: Span<Node | null>;
  private nodes: Records<Node>;
  private size: i32;
  private hand: i32;

  /** An empty table whose buckets and nodes fit into `bytes`. */
  static create(arena: Arena, bytes: usize, nodeBytes: i32): Table {
    const table = arena.make<Table>();
    const bucketCount = min(1 << (32 - clz(<i32>bytes / nodeBytes)), MAX_BUCKETS);
    const capacity = (<i32>bytes - bucketCount * sizeof<Node>()) / nodeBytes;
    table.buckets = arena.span<Node | null>(bucketCount);
    table.nodes = arena.records<Node>(capacity, nodeBytes);
    return table;
  }

  @inline find(key: u64): Node | null {
    let node = this.buckets[this.bucketOf(key)];
    while (node && node.key != key) node = node.next;
    return node;
  }

  @inline get capacity(): i32 {
    return this.nodes.length;
  }

  /**
   * A node to fill in without the lock, and then to `add`. Until then it is its own `next`, and is
   * neither found nor dropped. It may take the place of any other but `root`.
   */
  reserve(root: u64): Node {
    const node = this.size < this.nodes.length ? this.nodes.at(this.size++) : this.drop(root);
    node.next = node;
    return node;
  }

  add(node: Node, key: u64): void {
    node.key = key;
    node.lives = 1;
    node.next = this.buckets[this.bucketOf(key)];
    this.buckets[this.bucketOf(key)] = node;
  }

  private drop(root: u64): Node {
    let node: Node;
    let spared: bool;
    do {
      node = this.nodes.at(this.hand);
      this.hand = (this.hand + 1) % this.nodes.length;
      spared = node.lives > 0 || node.key == root || node.next == node;
      if (node.lives > 0) node.lives--;
    } while (spared);
    let link = this.buckets.addressOf(this.bucketOf(node.key));
    while (load<Node>(link) != node) link = load<usize>(link) + offsetof<Node>('next');
    store<Node | null>(link, node.next);
    return node;
  }

  @inline private bucketOf(key: u64): i32 {
    return (<i32>key) & (this.buckets.length - 1);
  }
}
