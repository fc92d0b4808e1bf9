// The search's nodes, found by the key of their position.
//
// No node points to another, so transpositions share their work, a later search finds what an
// earlier one left, and any node can be dropped. When the table is full, a clock hand goes round
// it and takes the first node that the search has not used since the hand last passed.
import { addressOf } from '../../common/memory';
import { Node } from './node';

/** Every fresh search clears the buckets, so a vast table makes do with longer chains. */
const MAX_BUCKETS = 1 << 18;

@unmanaged
export class Table {
  buckets: usize;
  bucketCount: i32;
  nodes: usize;
  nodeBytes: i32;
  capacity: i32;
  size: i32;
  hand: i32;

  /** Empties the table, and fits it into `bytes` at `address`. */
  reset(address: usize, bytes: usize, nodeBytes: i32): void {
    this.bucketCount = min(1 << (32 - clz(<i32>bytes / nodeBytes)), MAX_BUCKETS);
    const bucketBytes = this.bucketCount * sizeof<usize>();
    this.buckets = address;
    this.nodes = address + bucketBytes;
    this.nodeBytes = nodeBytes;
    this.capacity = (<i32>bytes - bucketBytes) / nodeBytes;
    this.size = 0;
    this.hand = 0;
    memory.fill(address, 0, bucketBytes);
  }

  @inline find(key: u64): Node | null {
    let address = load<usize>(this.bucketOf(key));
    while (address && changetype<Node>(address).key != key) {
      address = changetype<Node>(address).next;
    }
    return changetype<Node | null>(address);
  }

  /** A node for a key that is not in the table. It may take the place of any but `root`. */
  add(key: u64, root: u64): Node {
    const node = this.size < this.capacity ? this.nodeAt(this.size++) : this.drop(root);
    node.key = key;
    node.used = true;
    node.next = load<usize>(this.bucketOf(key));
    store<usize>(this.bucketOf(key), changetype<usize>(node));
    return node;
  }

  private drop(root: u64): Node {
    let node: Node;
    let spared: bool;
    do {
      node = this.nodeAt(this.hand);
      this.hand = (this.hand + 1) % this.capacity;
      spared = node.used || node.key == root;
      node.used = false;
    } while (spared);
    let link = this.bucketOf(node.key);
    while (load<usize>(link) != changetype<usize>(node)) {
      link = load<usize>(link) + offsetof<Node>('next');
    }
    store<usize>(link, node.next);
    return node;
  }

  @inline private nodeAt(index: i32): Node {
    assert(<u32>index < <u32>this.capacity, 'no such node');
    return changetype<Node>(this.nodes + index * this.nodeBytes);
  }

  @inline private bucketOf(key: u64): usize {
    return addressOf<usize>(this.buckets, (<i32>key) & (this.bucketCount - 1), this.bucketCount);
  }
}

/** A position's key is the exclusive or of these: one a stone, and one for the rest. @inline */
export function keyOf(feature: i32): u64 {
  let mixed = <u64>(feature + 1) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}
