// The transposition table. A node holds its whole position, so a hash collision cannot mislead.
//
// The hash picks a bucket of slots, and a slot points to a node. Nodes are handed out in order,
// and a page of slots is cleared when it is first used, so a small search touches little memory and
// starts at once. Threads take turns to copy a node in or out, which is short beside an expansion.
import { Arena, Records, Span } from '../../common/arena';
import { Lock } from '../../common/threads';
import { BLACK, placeOf, WHITE } from '../colours';
import { UNKNOWN } from '../knowledge/assess';
import { equal, SET_BYTES } from '../knowledge/cell-set';
import { Node, NODE_BYTES } from './node';

const BUCKET_SLOTS: i32 = 8;
const SLOT_BYTES: usize = 8;
const PAGE_SLOTS: i32 = 512;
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
  private isPageClear: Span<bool>;
  private bucketCount: i32;
  private lock: Lock;

  /** An empty table of all that is left of the arena. */
  static create(arena: Arena, lock: Lock): Table {
    const table = arena.make<Table>();
    table.lock = lock;
    const bucketBytes = (SLOT_BYTES + NODE_BYTES) * BUCKET_SLOTS;
    table.isPageClear = arena.span<bool>(<i32>(arena.room / NODE_BYTES) / PAGE_SLOTS + 1);
    table.bucketCount = <i32>((arena.room - GAP_BYTES) / bucketBytes);
    table.slots = arena.records<Slot>(table.bucketCount * BUCKET_SLOTS);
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

  /** Every use of a bucket begins here. */
  private find(node: Node, hash: u32): Node | null {
    this.clearPage(this.firstSlot(hash) / PAGE_SLOTS);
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

  private clearPage(page: i32): void {
    if (this.isPageClear[page]) return;
    this.isPageClear[page] = true;
    const first = page * PAGE_SLOTS;
    const slots = min(PAGE_SLOTS, this.slots.length - first);
    memory.fill(changetype<usize>(this.slots.at(first)), 0, <usize>slots * SLOT_BYTES);
  }

  @inline private firstSlot(hash: u32): i32 {
    return <i32>((<u64>hash * <u64>this.bucketCount) >> 32) * BUCKET_SLOTS;
  }

  @inline private slotAt(hash: u32, index: i32): Slot {
    return this.slots.at(this.firstSlot(hash) + index);
  }
}
