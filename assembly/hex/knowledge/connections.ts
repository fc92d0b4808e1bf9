// Virtual connections of one colour, by H-search.
//
// A full connection joins two nodes even if the opponent moves first; a semi-connection needs one
// move, its key. The carrier is the empty cells that it needs: here, its own ends among them.
//
//     AND   two fulls that meet only in a node make a full, or a semi if that node is empty
//     OR    semis with no cell in common make a full
//
// Two empty cells get no semis: their fulls are the short ones of vicinity.ts, and those through a
// chain.
//
// Fulls are combined smallest first, so the caps keep the best ones and little is done twice. A
// pair takes a further full only if that avoids a cell which all its others need: the rest would
// multiply the work and seldom prove more.
import { Arena } from '../../common/arena';
import { Board } from './board';
import { add, CellSet, clear, copy, first, has, isEmpty, newSet } from './cell-set';
import { next, NO_CELL, overlap, remove, sizeOf, subtract, unite } from './cell-set';
import { within } from './cell-set';
import { EDGES, Graph } from './graph';
import { Grid } from './grid';
import { Link, Links } from './links';
import { OrRule } from './or-rule';
import { Pair, Pairs } from './pairs';
import { Seeds } from './seeds';

/** The largest carrier between two empty cells: long ones cost the most and prove the least. */
const CELL_FULL_SIZE: i32 = 8;
/** Combinations tried in one search. It bounds the time for which a stop can go unheard. */
const WORK_LIMIT: i32 = 300_000;

/** Whether the colour wins even with the opponent to move. */
export function holdsAgainstAnyMove(edges: Pair): bool {
  return edges.fulls.count > 0 || (edges.semis.count > 0 && isEmpty(edges.semis.common));
}

@unmanaged
export class Connections {
  /** What the last search found: the nodes of its colour, and what joins them. */
  graph: Graph;
  pairs: Pairs;
  links: Links;

  private cellCount: i32;
  private orRule: OrRule;
  private seeds: Seeds;
  private combined: CellSet;
  private exclusive: CellSet;
  private gathered: CellSet;
  private avoidable: CellSet;
  private ends: CellSet;
  private keptHead: Link;
  private work: i32;

  static create(arena: Arena, grid: Grid): Connections {
    const connections = arena.make<Connections>();
    const graph = Graph.create(arena, grid);
    connections.graph = graph;
    connections.cellCount = grid.cellCount;
    connections.orRule = OrRule.create(arena);
    connections.combined = newSet(arena);
    connections.exclusive = newSet(arena);
    connections.gathered = newSet(arena);
    connections.avoidable = newSet(arena);
    connections.ends = newSet(arena);
    connections.keptHead = arena.make<Link>();
    connections.pairs = Pairs.create(arena, graph);
    connections.links = Links.create(arena, graph, connections.pairs);
    connections.seeds = Seeds.create(arena, graph, connections.pairs, connections.links);
    return connections;
  }

  /**
   * Finds connections, building on no full of more than `maxSize` cells, and returns the pair of
   * the edges. Unless it is to be `complete`, it stops as soon as the edges are joined.
   */
  find(board: Board, colour: i32, maxSize: i32, complete: bool): Pair {
    const joined = this.graph.build(board, colour);
    this.pairs.reset();
    this.links.reset(min(maxSize, this.cellCount));
    const edges = changetype<Pair>(this.pairs.of(0, 1));
    if (joined) {
      clear(this.combined);
      edges.fulls.offer(this.combined, NO_CELL);
      return edges;
    }

    this.work = 0;
    this.seeds.sow(board, colour, maxSize >= CELL_FULL_SIZE);
    for (let full = this.links.take(); full && this.work < WORK_LIMIT; full = this.links.take()) {
      this.extend(full, full.pair.from, full.pair.to);
      this.extend(full, full.pair.to, full.pair.from);
      if (!complete && holdsAgainstAnyMove(edges)) break;
    }
    return edges;
  }

  @inline private extend(full: Link, end: i32, middle: i32): void {
    if (middle < EDGES) return; // Through an edge, everything near it would join everything else.
    const key = this.graph.isAnchor(middle) ? NO_CELL : this.graph.cellOf(middle);
    const isAnchored = this.graph.isAnchor(end);
    const row = this.pairs.rowOf(end);
    copy(this.exclusive, full.carrier);
    if (key >= 0) remove(this.exclusive, key);
    let kept = this.sift(this.keptHead, full.carrier, end, row, this.links.of(middle, true), 0);
    if (isAnchored) {
      kept = this.sift(kept, full.carrier, end, row, this.links.of(middle, false), 0);
    } else if (key < 0 && sizeOf(full.carrier) < CELL_FULL_SIZE) {
      kept = this.sift(kept, full.carrier, end, row, this.links.of(middle, false), CELL_FULL_SIZE);
    }
    kept.nextKept = null;
    if (kept != this.keptHead) this.applyAndRule(full.carrier, end, key);
    this.links.list(full.pair, middle, end, full.carrier);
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
    list: Link | null,
    maxSize: i32,
  ): Link {
    const exclusive = this.exclusive;
    const combined = this.combined;
    const pairs = this.pairs;
    let tried = 0;
    for (let link = list; link; link = link!.next) {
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
    if (pair.fulls.offer(carrier, NO_CELL)) this.links.enqueue(pair, carrier);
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
    const ends = this.ends;
    // A pair with semis begins at an anchor.
    clear(ends);
    if (!this.graph.isAnchor(pair.to)) add(ends, this.graph.cellOf(pair.to));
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
}
