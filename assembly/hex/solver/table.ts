// The transposition table. A node holds its whole position, so a hash collision cannot mislead.
//
// The hash picks a bucket of slots, and a slot points to a node. Nodes are handed out in order,
// so a small search touches little memory and only the slots need clearing.
import { addressOf } from '../../common/memory';
import { BLACK, WHITE } from '../knowledge/board';
import { equal, SET_BYTES } from '../knowledge/cell-set';
import { reserve, scratchLeft } from '../knowledge/scratch';
import { Node, NODE_BYTES } from './node';

const BUCKET_SLOTS: i32 = 8;
const SLOT_BYTES: usize = 8;
const HASH_MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

@unmanaged
class Slot {
  hash: u32;
  node: Node | null;
}

let slots: usize = 0;
let bucketCount: i32 = 0;
let nodes: usize = 0;
let nodesInUse: i32 = 0;

/** Makes an empty table of all the scratch memory that is left. */
export function attachTable(): void {
  bucketCount = <i32>(scratchLeft() / ((SLOT_BYTES + NODE_BYTES) * BUCKET_SLOTS));
  const slotCount = <usize>(bucketCount * BUCKET_SLOTS);
  slots = reserve(slotCount * SLOT_BYTES);
  nodes = reserve(slotCount * NODE_BYTES);
  nodesInUse = 0;
  memory.fill(slots, 0, slotCount * SLOT_BYTES);
}

export function storedCount(): i32 {
  return nodesInUse;
}

export function storedNode(index: i32): Node {
  assert(index < bucketCount * BUCKET_SLOTS, 'index out of bounds');
  return changetype<Node>(nodes + NODE_BYTES * index);
}

function hashOf(node: Node): u32 {
  let hash = <u64>node.mover;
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

/** @inline */
function slotAt(hash: u32, index: i32): Slot {
  const bucket = <i32>((<u64>hash * <u64>bucketCount) >> 32);
  return changetype<Slot>(
    addressOf<u64>(slots, bucket * BUCKET_SLOTS + index, bucketCount * BUCKET_SLOTS),
  );
}

function find(node: Node, hash: u32): Node | null {
  for (let index = 0; index < BUCKET_SLOTS; index++) {
    const slot = slotAt(hash, index);
    const stored = slot.node;
    if (!stored) break;
    if (slot.hash == hash && samePosition(stored, node)) return stored;
  }
  return null;
}

/** A free place in the bucket, or else that of the node which is cheapest to work out again. */
function makeRoom(hash: u32): Node {
  let chosen = slotAt(hash, 0);
  for (let index = 0; index < BUCKET_SLOTS; index++) {
    const slot = slotAt(hash, index);
    const stored = slot.node;
    if (!stored) {
      slot.node = storedNode(nodesInUse++);
      chosen = slot;
      break;
    }
    if (stored.work < changetype<Node>(chosen.node).work) chosen = slot;
  }
  chosen.hash = hash;
  return changetype<Node>(chosen.node);
}

/** Overwrites a node with what the table knows of its position, if anything. */
export function recall(node: Node): void {
  const stored = find(node, hashOf(node));
  if (stored) node.copyFrom(stored);
}

export function remember(node: Node): void {
  const hash = hashOf(node);
  const stored = find(node, hash);
  (stored ? stored : makeRoom(hash)).copyFrom(node);
}
