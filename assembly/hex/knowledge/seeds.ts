// The full connections that an H-search starts from: nodes that touch, and the short ones of
// vicinity.ts.
import { Arena } from '../../common/arena';
import { Board } from './board';
import { add, CellSet, clear, first, intersect, newSet, next } from './cell-set';
import { Graph } from './graph';
import { Links } from './links';
import { Pair, Pairs } from './pairs';
import { Vicinity } from './vicinity';

@unmanaged
export class Seeds {
  private graph: Graph;
  private pairs: Pairs;
  private links: Links;
  private vicinity: Vicinity;
  private carrier: CellSet;
  private gaps: CellSet;

  static create(arena: Arena, graph: Graph, pairs: Pairs, links: Links): Seeds {
    const seeds = arena.make<Seeds>();
    seeds.graph = graph;
    seeds.pairs = pairs;
    seeds.links = links;
    seeds.vicinity = Vicinity.create(arena, graph);
    seeds.carrier = newSet(arena);
    seeds.gaps = newSet(arena);
    return seeds;
  }

  sow(board: Board, colour: i32, withForks: bool): void {
    const graph = this.graph;
    this.vicinity.survey(board, colour);
    for (let node = 0; node < graph.anchorCount; node++) this.addLiberties(node);
    for (let node = graph.anchorCount; node < graph.nodeCount; node++) {
      this.addTouching(node, graph.cellOf(node));
      this.addBridges(node, graph.cellOf(node));
    }
    for (let node = graph.anchorCount; node < graph.nodeCount && withForks; node++) {
      this.addForks(node, graph.cellOf(node));
    }
  }

  private addLiberties(anchor: i32): void {
    const liberties = this.graph.libertiesOf(anchor);
    for (let cell = first(liberties); cell >= 0; cell = next(liberties, cell)) {
      const pair = this.pairs.of(anchor, this.graph.nodeOf(cell));
      if (!pair) continue;
      this.setCarrier(cell, cell);
      this.enqueue(pair);
    }
  }

  /** These skip the queue: no anchor has a list yet, so there is nothing to combine them with. */
  @inline private addTouching(node: i32, cell: i32): void {
    const touching = this.vicinity.touching(cell);
    for (let other = next(touching, cell); other >= 0; other = next(touching, other)) {
      const pair = this.pairs.of(node, this.graph.nodeOf(other));
      if (!pair) continue;
      this.setCarrier(cell, other);
      pair.fulls.append(this.carrier);
      this.pairs.join(pair, 2);
      this.links.list(pair, pair.from, pair.to, this.carrier);
      this.links.list(pair, pair.to, pair.from, this.carrier);
    }
  }

  /** With three gaps or more, each gap is avoided by some bridge. */
  @inline private addBridges(node: i32, cell: i32): void {
    const vicinity = this.vicinity;
    const bridged = vicinity.bridged(cell);
    const gaps = this.gaps;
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

  @inline private addBridge(pair: Pair, gap: i32, otherGap: i32): void {
    this.setCarrier(gap, otherGap);
    this.enqueueWithEnds(pair);
  }

  private addForks(node: i32, cell: i32): void {
    const prospects = this.vicinity.prospectsOf(cell);
    for (let other = next(prospects, cell); other >= 0; other = next(prospects, other)) {
      if (!this.vicinity.findFork(this.carrier, cell, other)) continue;
      const pair = this.pairs.of(node, this.graph.nodeOf(other));
      if (pair) this.enqueueWithEnds(pair);
    }
  }

  @inline private setCarrier(cell: i32, other: i32): void {
    clear(this.carrier);
    add(this.carrier, cell);
    add(this.carrier, other);
  }

  @inline private enqueueWithEnds(pair: Pair): void {
    add(this.carrier, this.graph.cellOf(pair.from));
    add(this.carrier, this.graph.cellOf(pair.to));
    this.enqueue(pair);
  }

  @inline private enqueue(pair: Pair): void {
    pair.fulls.append(this.carrier);
    this.links.enqueue(pair, this.carrier);
  }
}
