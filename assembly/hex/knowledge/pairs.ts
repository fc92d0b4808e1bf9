// The store of one H-search: what is known of each pair of nodes, in an arena of bounded size.
import { Arena, Span } from '../../common/arena';
import { Carriers } from './carriers';
import { CellSet } from './cell-set';
import { EDGES, Graph } from './graph';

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
  // Its places in the two lists of `Pairs`.
  nextAnchored: Pair | null;
  nextJoined: Pair | null;
  /** The size of the smallest full connection, not counting its ends; -1 while there is none. */
  distance: i32;
  /** The circuit's. */
  conductance: f32;

  @inline get fulls(): Carriers {
    return changetype<Carriers>(changetype<usize>(this) + PAIR_BYTES);
  }
}

/** @inline */
function pairsAmong(nodes: i32): i32 {
  return (nodes * (nodes - 1)) >> 1;
}

@unmanaged
export class Pairs {
  // The heads of two lists: the pairs with an anchor, and those with a full connection.
  anchored: Pair | null;
  joined: Pair | null;
  /** The owner lends it what memory is left at the end. The search keeps its lists there too. */
  store: Arena;

  private graph: Graph;
  private index: Span<Pair | null>;
  /** Stands for every pair that is not made yet. */
  private blank: Pair;

  static create(arena: Arena, graph: Graph): Pairs {
    const pairs = arena.make<Pairs>();
    pairs.graph = graph;
    pairs.index = arena.dirtySpan<Pair | null>(pairsAmong(graph.maxNodes) + 1);
    pairs.blank = arena.make<Pair>(PAIR_BYTES + Carriers.bytesFor(0));
    pairs.blank.fulls.reset(0);
    return pairs;
  }

  /** Call it when the graph has been built. */
  reset(): void {
    this.index.clear(pairsAmong(this.graph.nodeCount) + 1);
    this.store.reset();
    this.anchored = null;
    this.joined = null;
  }

  /** The cells that all fulls of two nodes need, found without a branch. Any set if they are one. */
  @inline neededBy(a: i32, b: i32): CellSet {
    const pair = this.index[pairsAmong(max(a, b)) + min(a, b)];
    return select<Pair>(changetype<Pair>(pair), this.blank, changetype<usize>(pair)).fulls.common;
  }

  /** Takes note of a full connection of this size. */
  @inline join(pair: Pair, size: i32): void {
    const graph = this.graph;
    const distance = size - <i32>!graph.isAnchor(pair.from) - <i32>!graph.isAnchor(pair.to);
    if (pair.distance < 0) {
      pair.nextJoined = this.joined;
      this.joined = pair;
    }
    pair.distance = min<u32>(pair.distance, distance);
  }

  /** The pair of two different nodes, made if it is new; null if there is no room for it. */
  @inline of(a: i32, b: i32): Pair | null {
    const from = min(a, b);
    const to = max(a, b);
    assert(from < to && to < this.graph.nodeCount, 'no such pair');
    const slot = pairsAmong(to) + from;
    const pair = this.index[slot];
    return pair ? pair : (this.index[slot] = this.make(from, to));
  }

  private make(from: i32, to: i32): Pair | null {
    const anchored = this.graph.isAnchor(from);
    const fulls = anchored ? ANCHOR_FULLS : CELL_FULLS;
    const semis = to < EDGES ? EDGE_TO_EDGE_SEMIS : anchored ? ANCHOR_SEMIS : CELL_SEMIS;
    const semisOffset = PAIR_BYTES + Carriers.bytesFor(fulls);
    const address = this.store.tryTake(semisOffset + Carriers.bytesFor(semis));
    if (address == 0) return null;
    const pair = changetype<Pair>(address);
    pair.from = from;
    pair.to = to;
    pair.distance = -1;
    pair.fulls.reset(fulls);
    pair.semis = changetype<Carriers>(address + semisOffset);
    pair.semis.reset(semis);
    if (anchored) {
      pair.nextAnchored = this.anchored;
      this.anchored = pair;
    }
    return pair;
  }
}
