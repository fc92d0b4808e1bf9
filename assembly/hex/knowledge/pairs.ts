// The store of one H-search: what is known of each pair of nodes, in an arena of bounded size.
import { Arena, Span } from '../../common/arena';
import { Carriers } from './carriers';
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
  /** The pair that was made before this one. */
  previous: Pair | null;
  /** The size of the smallest full connection, not counting its ends; -1 while there is none. */
  distance: i32;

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
  /** The head of the list of all pairs. */
  last: Pair | null;
  /** The owner lends it what memory is left at the end. The search keeps its lists there too. */
  store: Arena;

  private graph: Graph;
  private index: Span<Pair | null>;

  static create(arena: Arena, graph: Graph): Pairs {
    const pairs = arena.make<Pairs>();
    pairs.graph = graph;
    pairs.index = arena.dirtySpan<Pair | null>(pairsAmong(graph.maxNodes));
    return pairs;
  }

  /** Call it when the graph has been built. */
  reset(): void {
    this.index.clear(pairsAmong(this.graph.nodeCount));
    this.store.reset();
    this.last = null;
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
    pair.previous = this.last;
    pair.fulls.count = 0;
    pair.fulls.capacity = fulls;
    pair.semis = changetype<Carriers>(address + semisOffset);
    pair.semis.count = 0;
    pair.semis.capacity = semis;
    this.last = pair;
    return pair;
  }
}
