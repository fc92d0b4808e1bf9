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
import { Vicinity } from './vicinity';

/** The largest carrier between two empty cells: long ones cost the most and prove the least. */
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
  private vicinity: Vicinity;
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

  static create(arena: Arena, grid: Grid): Connections {
    const connections = arena.make<Connections>();
    const graph = Graph.create(arena, grid);
    connections.graph = graph;
    connections.cellCount = grid.cellCount;
    connections.orRule = OrRule.create(arena);
    connections.vicinity = Vicinity.create(arena, graph, connections.orRule);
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
    this.work = 0;
    this.smallestQueued = 0;
    this.queue.clear();
    this.vicinity.survey(board, colour);
    this.connectTouching();
    this.connectBridged();
    if (maxSize >= CELL_FULL_SIZE) this.connectForked();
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

  private connectTouching(): void {
    const graph = this.graph;
    for (let node = 0; node < graph.nodeCount; node++) {
      const own = graph.isAnchor(node) ? NO_CELL : graph.cellOf(node);
      const cells = own < 0 ? graph.libertiesOf(node) : this.vicinity.touching(own);
      for (let cell = next(cells, own); cell >= 0; cell = next(cells, cell)) {
        const pair = this.pairs.of(node, graph.nodeOf(cell));
        if (!pair) continue;
        this.setEnds(node, pair.to);
        if (own < 0) {
          this.addFull(pair, this.ends);
          continue;
        }
        // No anchor has a list yet, so there is nothing to combine these with.
        pair.fulls.append(this.ends);
        this.pairs.join(pair, 2);
        this.prepend(this.listOf(pair.from, false), pair, pair.to, this.ends);
        this.prepend(this.listOf(pair.to, false), pair, pair.from, this.ends);
      }
    }
  }

  private connectBridged(): void {
    const vicinity = this.vicinity;
    const gaps = this.avoidable;
    for (let node = this.graph.anchorCount; node < this.graph.nodeCount; node++) {
      const cell = this.graph.cellOf(node);
      const bridged = vicinity.bridged(cell);
      for (let other = next(bridged, cell); other >= 0; other = next(bridged, other)) {
        const pair = this.pairs.of(node, this.graph.nodeOf(other));
        if (!pair) continue;
        intersect(gaps, vicinity.touching(cell), vicinity.touching(other));
        const one = first(gaps);
        const two = next(gaps, one);
        const three = next(gaps, two);
        this.addBridge(pair, one, two);
        if (three < 0) continue;
        this.addBridge(pair, one, three);
        this.addBridge(pair, two, three);
      }
    }
  }

  @inline private addBridge(pair: Pair, gap: i32, otherGap: i32): void {
    const carrier = this.combined;
    clear(carrier);
    add(carrier, gap);
    add(carrier, otherGap);
    this.addWithEnds(pair, carrier);
  }

  private connectForked(): void {
    for (let node = this.graph.anchorCount; node < this.graph.nodeCount; node++) {
      const cell = this.graph.cellOf(node);
      const prospects = this.vicinity.prospectsOf(cell);
      for (let other = next(prospects, cell); other >= 0; other = next(prospects, other)) {
        if (!this.vicinity.findFork(this.combined, cell, other)) continue;
        const pair = this.pairs.of(node, this.graph.nodeOf(other));
        if (pair) this.addWithEnds(pair, this.combined);
      }
    }
  }

  @inline private addWithEnds(pair: Pair, carrier: CellSet): void {
    add(carrier, this.graph.cellOf(pair.from));
    add(carrier, this.graph.cellOf(pair.to));
    pair.fulls.append(carrier);
    this.enqueue(pair, carrier);
  }

  @inline private extend(full: Link, size: i32, end: i32, middle: i32): void {
    if (middle < EDGES) return; // Through an edge, everything near it would join everything else.
    const key = this.graph.isAnchor(middle) ? NO_CELL : this.graph.cellOf(middle);
    const isAnchored = this.graph.isAnchor(end);
    const row = this.pairs.rowOf(end);
    copy(this.exclusive, full.carrier);
    if (key >= 0) remove(this.exclusive, key);
    let kept = this.sift(this.keptHead, full.carrier, end, row, this.listOf(middle, true), 0);
    if (isAnchored) {
      kept = this.sift(kept, full.carrier, end, row, this.listOf(middle, false), 0);
    } else if (key < 0 && size < CELL_FULL_SIZE) {
      kept = this.sift(kept, full.carrier, end, row, this.listOf(middle, false), CELL_FULL_SIZE);
    }
    kept.nextKept = null;
    if (kept != this.keptHead) this.applyAndRule(full.carrier, end, key);
    this.prepend(this.listOf(middle, isAnchored), full.pair, end, full.carrier);
  }

  /**
   * Chains to `kept` the links of a list that may join a full from `end`, and returns the last.
   * Most links fail a test, and no processor can guess which, so this has no branches.
   */
  @inline private sift(
    kept: Link,
    carrier: CellSet,
    end: i32,
    row: usize,
    list: usize,
    maxSize: i32,
  ): Link {
    const exclusive = this.exclusive;
    const combined = this.combined;
    const pairs = this.pairs;
    let tried = 0;
    for (let link = load<Link | null>(list); link; link = link!.next) {
      tried++;
      unite(combined, carrier, link.carrier);
      let fails = (<i32>overlap(exclusive, link.carrier)) | (<i32>(link.far == end));
      fails |= <i32>within(pairs.neededBy(row, link.far), combined);
      if (maxSize > 0) fails |= <i32>(sizeOf(combined) > maxSize);
      kept.nextKept = link;
      kept = select<Link>(kept, link, fails);
    }
    this.work += tried;
    return kept;
  }

  /** Joins a full from `end` with each of the kept links, which leave its other end. */
  private applyAndRule(carrier: CellSet, end: i32, key: i32): void {
    const combined = this.combined;
    for (let link = this.keptHead.nextKept; link; link = link!.nextKept) {
      unite(combined, carrier, link.carrier);
      const pair = this.pairs.of(end, link.far);
      if (!pair || within(pair.fulls.common, combined)) continue;
      if (key < 0) this.addFull(pair, combined);
      else this.addSemi(pair, combined, key);
    }
  }

  private addFull(pair: Pair, carrier: CellSet): void {
    if (pair.fulls.offer(carrier, NO_CELL)) this.enqueue(pair, carrier);
  }

  @inline private enqueue(pair: Pair, carrier: CellSet): void {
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
    const emptyEnds = <i32>!this.graph.isAnchor(pair.to);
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
