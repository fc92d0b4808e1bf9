// Virtual connections of one colour, by H-search.
//
// A full connection joins two nodes even if the opponent moves first; a semi-connection needs one
// move, its key. The carrier is the empty cells that it needs: here, its own ends among them.
//
//     AND   two fulls that meet only in a node make a full, or a semi if that node is empty
//     OR    semis with no cell in common make a full
//
// Fulls are combined smallest first, so the caps keep the best ones and little is done twice. A
// pair takes a further full only if that avoids a cell which all its others need: the rest would
// multiply the work and seldom prove more.
import { Arena, Span } from '../../common/arena';
import { Board } from './board';
import { add, CellSet, clear, copy, first, has, intersect, isEmpty, newSet } from './cell-set';
import { next, NO_CELL, overlap, remove, SET_BYTES, sizeOf, subtract, unite } from './cell-set';
import { within } from './cell-set';
import { EDGES, Graph } from './graph';
import { Grid } from './grid';
import { OrRule } from './or-rule';
import { Pair, Pairs } from './pairs';

// The largest carriers between two empty cells: long ones cost the most and prove the least.
const CELL_SEMI_SIZE: i32 = 5;
const CELL_FULL_SIZE: i32 = 8;
/** Combinations tried in one search. It bounds the time for which a stop can go unheard. */
const WORK_LIMIT: i32 = 300_000;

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

/** Whether the colour wins even with the opponent to move. */
export function holdsAgainstAnyMove(edges: Pair): bool {
  return edges.fulls.count > 0 || (edges.semis.count > 0 && isEmpty(edges.semis.common));
}

@unmanaged
export class Connections {
  /** What the last search found: the nodes of its colour, and what joins them. */
  graph: Graph;
  pairs: Pairs;

  private cellCount: i32;
  private orRule: OrRule;
  /** For each size of carrier, the fulls that wait to be combined. */
  private queue: Span<Link | null>;
  private smallestQueued: i32;
  /** For each node, two lists of the fulls combined so far: to anchors, and to empty cells. */
  private lists: Span<Link | null>;
  private combined: CellSet;
  private exclusive: CellSet;
  private gathered: CellSet;
  private avoidable: CellSet;
  private ends: CellSet;
  private keptHead: Link;
  private work: i32;
  private sizeLimit: i32;
  private cellSemiSize: i32;

  static create(arena: Arena, grid: Grid): Connections {
    const connections = arena.make<Connections>();
    const graph = Graph.create(arena, grid);
    connections.graph = graph;
    connections.cellCount = grid.cellCount;
    connections.orRule = OrRule.create(arena);
    connections.queue = arena.span<Link | null>(grid.cellCount + 1);
    connections.lists = arena.span<Link | null>(2 * graph.maxNodes);
    connections.combined = newSet(arena);
    connections.exclusive = newSet(arena);
    connections.gathered = newSet(arena);
    connections.avoidable = newSet(arena);
    connections.ends = newSet(arena);
    connections.keptHead = arena.make<Link>();
    connections.pairs = Pairs.create(arena, graph);
    return connections;
  }

  /**
   * Finds connections, building on no full of more than `maxSize` cells, and returns the pair of
   * the edges. Unless it is to be `complete`, it stops as soon as the edges are joined.
   */
  find(board: Board, colour: i32, maxSize: i32, complete: bool): Pair {
    const joined = this.graph.build(board, colour);
    this.pairs.reset();
    this.lists.clear(2 * this.graph.nodeCount);
    const edges = changetype<Pair>(this.pairs.of(0, 1));
    if (joined) {
      clear(this.combined);
      edges.fulls.offer(this.combined, NO_CELL);
      return edges;
    }

    this.sizeLimit = min(maxSize, this.cellCount);
    this.cellSemiSize = min(CELL_SEMI_SIZE, maxSize / 2);
    this.work = 0;
    this.smallestQueued = 0;
    this.queue.clear();
    this.connectNeighbours(board, colour);
    while (this.smallestQueued <= this.sizeLimit && this.work < WORK_LIMIT) {
      const size = this.smallestQueued;
      const full = this.queue[size];
      if (!full) {
        this.smallestQueued++;
        continue;
      }
      this.queue[size] = full.next;
      if (isSuperseded(full)) continue;
      this.extend(full, size, full.pair.from, full.pair.to);
      this.extend(full, size, full.pair.to, full.pair.from);
      if (!complete && holdsAgainstAnyMove(edges)) break;
    }
    return edges;
  }

  /** After `find`: the fulls of a node that were combined, to anchors or to empty cells. */
  linksOf(node: i32, toAnchors: bool): Link | null {
    return load<Link | null>(this.listOf(node, toAnchors));
  }

  /** The first fulls: nodes that touch. */
  private connectNeighbours(board: Board, colour: i32): void {
    for (let node = 0; node < this.graph.nodeCount; node++) {
      const own = this.graph.isAnchor(node) ? NO_CELL : this.graph.cellOf(node);
      intersect(
        this.exclusive,
        own < 0 ? this.graph.libertiesOf(node) : board.grid.joinedTo(own, colour),
        board.empty,
      );
      for (let cell = next(this.exclusive, own); cell >= 0; cell = next(this.exclusive, cell)) {
        const pair = this.pairs.of(node, this.graph.nodeOf(cell));
        this.setEnds(node, this.graph.nodeOf(cell));
        if (pair) this.addFull(pair, this.ends);
      }
    }
  }

  private extend(full: Link, size: i32, end: i32, middle: i32): void {
    if (middle < EDGES) return; // Through an edge, everything near it would join everything else.
    const key = this.graph.isAnchor(middle) ? NO_CELL : this.graph.cellOf(middle);
    copy(this.exclusive, full.carrier);
    if (key >= 0) remove(this.exclusive, key);
    this.applyAndRule(full.carrier, end, key, this.listOf(middle, true), this.cellCount);
    const maxSize = this.graph.isAnchor(end)
      ? this.cellCount
      : key < 0
        ? CELL_FULL_SIZE
        : this.cellSemiSize;
    if (size < maxSize)
      this.applyAndRule(full.carrier, end, key, this.listOf(middle, false), maxSize);
    this.prepend(this.listOf(middle, this.graph.isAnchor(end)), full.pair, end, full.carrier);
  }

  /** Joins a full from `end` with each in a list of those that leave its other end. */
  private applyAndRule(carrier: CellSet, end: i32, key: i32, list: usize, maxSize: i32): void {
    const exclusive = this.exclusive;
    const combined = this.combined;
    const pairs = this.pairs;
    // Most links fail one of these tests, and no processor can guess which: sift without branches.
    let kept = this.keptHead;
    let tried = 0;
    for (let link = load<Link | null>(list); link; link = link!.next) {
      tried++;
      unite(combined, carrier, link.carrier);
      const fails =
        (<i32>overlap(exclusive, link.carrier)) |
        (<i32>(link.far == end)) |
        (<i32>(sizeOf(combined) > maxSize)) |
        (<i32>within(pairs.neededBy(end, link.far), combined));
      kept.nextKept = link;
      kept = select<Link>(kept, link, fails);
    }
    kept.nextKept = null;
    this.work += tried;

    for (let link = this.keptHead.nextKept; link; link = link!.nextKept) {
      unite(combined, carrier, link.carrier);
      const pair = pairs.of(end, link.far);
      if (!pair || within(pair.fulls.common, combined)) continue;
      if (key < 0) this.addFull(pair, combined);
      else this.addSemi(pair, combined, key);
    }
  }

  private addFull(pair: Pair, carrier: CellSet): void {
    if (!pair.fulls.offer(carrier, NO_CELL)) return;
    const size = sizeOf(carrier);
    this.pairs.join(pair, size);
    if (size > this.sizeLimit) return;
    this.prepend(this.queue.addressOf(size), pair, pair.to, carrier);
    this.smallestQueued = min(this.smallestQueued, size);
  }

  @inline private addSemi(pair: Pair, semi: CellSet, key: i32): void {
    const semis = pair.semis;
    this.work += semis.count;
    if (!semis.offer(semi, key)) return;
    // Between the edges, OR is the mustplay region.
    const emptyEnds = <i32>!this.graph.isAnchor(pair.from) + <i32>!this.graph.isAnchor(pair.to);
    if (sizeOf(semis.common) == emptyEnds && pair.to >= EDGES) this.applyOrRule(pair, semi);
  }

  /** For a new semi of a pair whose semis have only its ends in common. */
  private applyOrRule(pair: Pair, semi: CellSet): void {
    const semis = pair.semis;
    const fulls = pair.fulls;
    this.setEnds(pair.from, pair.to);
    const ends = this.ends;
    const gathered = this.gathered;
    const avoidable = this.avoidable;
    if (fulls.count == 0) {
      if (!this.orRule.gather(gathered, NO_CELL, semi, semis, ends)) return;
      this.addFull(pair, gathered);
    }
    subtract(avoidable, fulls.common, semi);
    for (let cell = first(avoidable); cell >= 0; cell = next(avoidable, cell)) {
      this.work += semis.count;
      if (!has(fulls.common, cell) || !this.orRule.canAvoid(cell, semi, semis, ends)) continue;
      if (this.orRule.gather(gathered, cell, semi, semis, ends)) this.addFull(pair, gathered);
    }
  }

  @inline private setEnds(from: i32, to: i32): void {
    clear(this.ends);
    if (!this.graph.isAnchor(from)) add(this.ends, this.graph.cellOf(from));
    if (!this.graph.isAnchor(to)) add(this.ends, this.graph.cellOf(to));
  }

  /** The address of a list's head. */
  @inline private listOf(node: i32, toAnchors: bool): usize {
    return this.lists.addressOf(2 * node + <i32>toAnchors);
  }

  @inline private prepend(list: usize, pair: Pair, far: i32, carrier: CellSet): void {
    const link = changetype<Link>(this.pairs.store.tryTake(LINK_HEADER_BYTES + SET_BYTES));
    if (changetype<usize>(link) == 0) return;
    link.next = load<Link | null>(list);
    link.pair = pair;
    link.far = far;
    copy(link.carrier, carrier);
    store<Link>(list, link);
  }
}
