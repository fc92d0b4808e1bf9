// The full connections of one H-search. Each waits in a queue, the smallest first, and is then
// listed at its two ends.
import { Arena, Span } from '../../common/arena';
import { CellSet, copy, SET_BYTES, sizeOf, within } from './cell-set';
import { Graph } from './graph';
import { Pair, Pairs } from './pairs';

const LINK_HEADER_BYTES: usize = 16;

/** A full connection in the queue or, after that, in the list of one of its ends. */
@unmanaged
export class Link {
  next: Link | null;
  /** The next of those that the AND rule has kept from a list. */
  nextKept: Link | null;
  pair: Pair;
  /** The end away from the list's node. */
  far: i32;

  @inline get carrier(): CellSet {
    return changetype<usize>(this) + LINK_HEADER_BYTES;
  }
}

/** Whether a smaller carrier has been found since this one was queued. @inline */
function isSuperseded(full: Link): bool {
  const fulls = full.pair.fulls;
  for (let index = 0; index < fulls.count; index++) {
    if (within(full.carrier, fulls.at(index))) return false;
  }
  return true;
}

@unmanaged
export class Links {
  private graph: Graph;
  private pairs: Pairs;
  /** For each size of carrier, up to the limit. */
  private queue: Span<Link | null>;
  private smallestQueued: i32;
  private sizeLimit: i32;
  /** Two for each node: to empty cells, and to anchors. */
  private lists: Span<Link | null>;

  static create(arena: Arena, graph: Graph, pairs: Pairs): Links {
    const links = arena.make<Links>();
    links.graph = graph;
    links.pairs = pairs;
    links.queue = arena.span<Link | null>(graph.maxNodes);
    links.lists = arena.span<Link | null>(2 * graph.maxNodes);
    return links;
  }

  /** Call it when the graph has been built. A larger carrier will not be queued. */
  reset(sizeLimit: i32): void {
    this.queue.clear();
    this.lists.clear(2 * this.graph.nodeCount);
    this.smallestQueued = 0;
    this.sizeLimit = sizeLimit;
  }

  /** The first of those listed at a node. */
  @inline of(node: i32, toAnchors: bool): Link | null {
    return this.lists[2 * node + <i32>toAnchors];
  }

  /** For a carrier that the pair has just taken. */
  @inline enqueue(pair: Pair, carrier: CellSet): void {
    const size = sizeOf(carrier);
    this.pairs.join(pair, size);
    if (size > this.sizeLimit) return;
    this.prepend(this.queue.addressOf(size), pair, pair.to, carrier);
    this.smallestQueued = min(this.smallestQueued, size);
  }

  /** The smallest in the queue, if any. */
  @inline take(): Link | null {
    while (this.smallestQueued <= this.sizeLimit) {
      const full = this.queue[this.smallestQueued];
      if (!full) {
        this.smallestQueued++;
        continue;
      }
      this.queue[this.smallestQueued] = full.next;
      if (!isSuperseded(full)) return full;
    }
    return null;
  }

  @inline list(pair: Pair, node: i32, far: i32, carrier: CellSet): void {
    this.prepend(
      this.lists.addressOf(2 * node + <i32>this.graph.isAnchor(far)),
      pair,
      far,
      carrier,
    );
  }

  @inline private prepend(head: usize, pair: Pair, far: i32, carrier: CellSet): void {
    const link = changetype<Link>(this.pairs.store.tryTake(LINK_HEADER_BYTES + SET_BYTES));
    if (changetype<usize>(link) == 0) return;
    link.next = load<Link | null>(head);
    link.pair = pair;
    link.far = far;
    copy(link.carrier, carrier);
    store<Link>(head, link);
  }
}
