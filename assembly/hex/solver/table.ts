// The transposition table. A node holds its whole position, so a hash collision cannot mislead.
//
// The hash picks a bucket of slots, and a slot points to a node. Nodes are handed out in order,
// so a small search touches little memory and only the slots need clearing. Threads take turns
// to copy a node in or out, which is short beside an expansion.
import { Arena, Records } from '../../common/arena';
import { Lock } from '../../common/threads';
import { BLACK, placeOf, WHITE } from '../colours';
import { UNKNOWN } from '../knowledge/assess';
import { equal, SET_BYTES } from '../knowledge/cell-set';
import { Node, NODE_BYTES } from './node';

const BUCKET_SLOTS: i32 = 8;
const SLOT_BYTES: usize = 8;
/** The nodes begin on a cache line of their own, after the slots. */
const GAP_BYTES: usize = 64;
const HASH_MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

@unmanaged
class Slot {
  hash: u32;
  node: Node | null;
}

export function hashOf(node: Node): u32 {
  let hash = <u64>placeOf(node.mover);
  for (let offset: usize = 0; offset < 2 * SET_BYTES; offset += 8) {
    hash = (hash ^ (hash >> 32) ^ load<u64>(node.stones(BLACK) + offset)) * HASH_MULTIPLIER;
  }
  return <u32>(((hash ^ (hash >> 32)) * HASH_MULTIPLIER) >> 32);
}

/** @inline */
function samePosition(a: Node, b: Node): bool {
  return (
    a.mover == b.mover &&
    equal(a.stones(BLACK), b.stones(BLACK)) &&
    equal(a.stones(WHITE), b.stones(WHITE))
  );
}

@unmanaged
export class Table {
  /** The first `size` are in use. */
  nodes: Records<Node>;
  size: i32;

  private slots: Records<Slot>;
  private bucketCount: i32;
  private lock: Lock;

  /** An empty table of all that is left of the arena. */
  static create(arena: Arena, lock: Lock): Table {
    const table = arena.make<Table>();
    table.lock = lock;
    const bucketBytes = (SLOT_BYTES + NODE_BYTES) * BUCKET_SLOTS;
    table.bucketCount = <i32>((arena.room - GAP_BYTES) / bucketBytes);
    table.slots = arena.records<Slot>(table.bucketCount * BUCKET_SLOTS);
    table.slots.clear();
    table.nodes = arena.records<Node>(table.slots.length, NODE_BYTES);
    return table;
  }

  /** Overwrites a node with what the table knows of its position, if anything. */
  recall(node: Node): void {
    const hash = hashOf(node);
    if (!this.lock.acquireToFinish()) return;
    const stored = this.find(node, hash);
    if (stored) node.copyFrom(stored);
    this.lock.release();
  }

  /** What another thread has solved meanwhile stays solved. */
  remember(node: Node): void {
    const hash = hashOf(node);
    if (!this.lock.acquireToFinish()) return;
    const stored = this.find(node, hash);
    if (!stored) this.makeRoom(hash).copyFrom(node);
    else if (stored.verdict == UNKNOWN) stored.copyFrom(node);
    this.lock.release();
  }

  private find(node: Node, hash: u32): Node | null {
    for (let index = 0; index < BUCKET_SLOTS; index++) {
      const slot = this.slotAt(hash, index);
      const stored = slot.node;
      if (!stored) break;
      if (slot.hash == hash && samePosition(stored, node)) return stored;
    }
    return null;
  }

  /** A free place in the bucket, or else that of the node which is cheapest to work out again. */
  private makeRoom(hash: u32): Node {
    let chosen = this.slotAt(hash, 0);
    for (let index = 0; index < BUCKET_SLOTS; index++) {
      const slot = this.slotAt(hash, index);
      const stored = slot.node;
      if (!stored) {
        slot.node = this.nodes.at(this.size++);
        chosen = slot;
        break;
      }
      if (stored.work < changetype<Node>(chosen.node).work) chosen = slot;
    }
    chosen.hash = hash;
    return changetype<Node>(chosen.node);
  }

  @inline private slotAt(hash: u32, index: i32): Slot {
    const bucket = <i32>((<u64>hash * <u64>this.bucketCount) >> 32);
    return this.slots.at(bucket * BUCKET_SLOTS + index);
  }
}
