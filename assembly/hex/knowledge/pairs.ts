// The store of one H-search: what is known of each pair of nodes, in an arena of bounded size.
import { Arena, Span } from '../../common/arena';
import { Carriers } from './carriers';
import { CellSet } from './cell-set';
import { EDGES, Graph } from './graph';

// The caps on carriers for one pair. Two empty cells get few, and no semis: there are so many.
const CELL_FULLS: i32 = 4;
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

@unmanaged
export class Pairs {
  // The heads of two lists: the pairs with an anchor, and those with a full connection.
  anchored: Pair | null;
  joined: Pair | null;
  /** The owner lends it what memory is left at the end. The search keeps its lists there too. */
  store: Arena;

  private graph: Graph;
  /** A row for each node. `blank` stands for every pair that is not made yet. */
  private index: Span<Pair>;
  private blank: Pair;

  static create(arena: Arena, graph: Graph): Pairs {
    const pairs = arena.make<Pairs>();
    pairs.graph = graph;
    pairs.index = arena.dirtySpan<Pair>(graph.maxNodes * graph.maxNodes + 3);
    pairs.blank = arena.make<Pair>(PAIR_BYTES + Carriers.bytesFor(0));
    pairs.blank.fulls.reset(0);
    return pairs;
  }

  /** Call it when the graph has been built. */
  reset(): void {
    const blanks = i32x4.splat(changetype<i32>(this.blank));
    for (let slot = 0, end = this.graph.nodeCount * this.graph.nodeCount; slot < end; slot += 4) {
      v128.store(this.index.addressOf(slot), blanks);
    }
    this.store.reset();
    this.anchored = null;
    this.joined = null;
  }

  /** The address of a node's row, for `neededBy`. */
  @inline rowOf(node: i32): usize {
    return this.index.addressOf(node * this.graph.nodeCount);
  }

  /** The cells that all fulls from a row's node to `far` need. */
  @inline neededBy(row: usize, far: i32): CellSet {
    return load<Pair>(row + sizeof<Pair>() * far).fulls.common;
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
    const nodeCount = this.graph.nodeCount;
    assert(a != b && max(a, b) < nodeCount, 'no such pair');
    const pair = this.index[a * nodeCount + b];
    return pair != this.blank ? pair : this.make(min(a, b), max(a, b));
  }

  private make(from: i32, to: i32): Pair | null {
    const anchored = this.graph.isAnchor(from);
    const fulls = anchored ? ANCHOR_FULLS : CELL_FULLS;
    const semis = to < EDGES ? EDGE_TO_EDGE_SEMIS : anchored ? ANCHOR_SEMIS : 0;
    const semisOffset = PAIR_BYTES + Carriers.bytesFor(fulls);
    const address = this.store.tryTake(semisOffset + Carriers.bytesFor(semis));
    if (address == 0) return null;
    const pair = changetype<Pair>(address);
    this.index[from * this.graph.nodeCount + to] = pair;
    this.index[to * this.graph.nodeCount + from] = pair;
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
