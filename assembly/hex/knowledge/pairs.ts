// The store of one H-search: what is known of each pair of nodes, in an arena of bounded size.
import { addressOf } from '../../common/memory';
import { Carriers } from './carriers';
import { EDGES, isAnchor, maxNodes, nodeCount } from './graph';
import { reserve, scratchLeft } from './scratch';

// The caps on carriers for one pair. Two empty cells get the least, as there are so many of them.
const CELL_FULLS: i32 = 4;
const CELL_SEMIS: i32 = 6;
const ANCHOR_FULLS: i32 = 12;
const ANCHOR_SEMIS: i32 = 80;
const EDGE_TO_EDGE_SEMIS: i32 = 64;

const PAIR_BYTES: usize = 32;

@unmanaged
export class Pair {
  /** The lower node. */
  from: i32;
  to: i32;
  semis: Carriers;
  /** The pair that was made before this one. */
  previous: Pair | null;
  /** The size of the smallest full connection, not counting its ends; -1 while there is none. */
  distance: i32;

  @inline get fulls(): Carriers {
    return changetype<Carriers>(changetype<usize>(this) + PAIR_BYTES);
  }
}

export let lastPair: Pair | null = null;

let pairIndex: usize = 0;
let arena: usize = 0;
let arenaCursor: usize = 0;
let arenaEnd: usize = 0;

/** The arena takes all the scratch memory that is left. */
export function attachPairs(): void {
  pairIndex = reserve(2 * maxNodes() * maxNodes());
  const bytes = scratchLeft() & ~15;
  arena = reserve(bytes);
  arenaEnd = arena + bytes;
}

/** @inline */
function pairsAmong(nodes: i32): i32 {
  return (nodes * (nodes - 1)) >> 1;
}

export function clearPairs(): void {
  memory.fill(pairIndex, 0, 4 * pairsAmong(nodeCount));
  arenaCursor = arena;
  lastPair = null;
}

/** Returns 0 when the arena is full. `bytes` is a multiple of 16. @inline */
export function allocate(bytes: usize): usize {
  if (arenaCursor + bytes > arenaEnd) return 0;
  arenaCursor += bytes;
  return arenaCursor - bytes;
}

function makePair(from: i32, to: i32): Pair | null {
  const fulls = isAnchor(from) ? ANCHOR_FULLS : CELL_FULLS;
  const semis = to < EDGES ? EDGE_TO_EDGE_SEMIS : isAnchor(from) ? ANCHOR_SEMIS : CELL_SEMIS;
  const semisOffset = PAIR_BYTES + Carriers.bytesFor(fulls);
  const address = allocate(semisOffset + Carriers.bytesFor(semis));
  if (address == 0) return null;
  const pair = changetype<Pair>(address);
  pair.from = from;
  pair.to = to;
  pair.distance = -1;
  pair.previous = lastPair;
  pair.fulls.count = 0;
  pair.fulls.capacity = fulls;
  pair.semis = changetype<Carriers>(address + semisOffset);
  pair.semis.count = 0;
  pair.semis.capacity = semis;
  lastPair = pair;
  return pair;
}

/** The pair of two different nodes, made if it is new; null if there is no room for it. @inline */
export function pairOf(a: i32, b: i32): Pair | null {
  const from = min(a, b);
  const to = max(a, b);
  const slot = addressOf<usize>(pairIndex, pairsAmong(to) + from, pairsAmong(nodeCount));
  if (load<usize>(slot) == 0) store<usize>(slot, changetype<usize>(makePair(from, to)));
  return changetype<Pair | null>(load<usize>(slot));
}
