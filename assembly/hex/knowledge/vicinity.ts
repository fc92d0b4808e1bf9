// The short connections between empty cells, which are most of an H-search. Sets find them faster
// than its rules do.
//
// For one colour, two cells *touch* if they are neighbours or lie beside one chain. They are
// *bridged* if two others touch both. A *fork* joins them by semis of a touch and a touch or bridge.
import { Arena } from '../../common/arena';
import { Board } from './board';
import { Carriers } from './carriers';
import { add, CellSet, CellSets, clear, first, has, intersect, isEmpty } from './cell-set';
import { newSet, next, NO_CELL, remove, subtract, unite } from './cell-set';
import { EDGES, Graph } from './graph';
import { OrRule } from './or-rule';

const MAX_SEMIS: i32 = 16;

@unmanaged
export class Vicinity {
  private graph: Graph;
  private orRule: OrRule;
  private sets: CellSets;
  /** The cells beside a chain, and those with the cells that touch them. */
  private liberties: CellSet;
  private aroundLiberties: CellSet;
  private semis: Carriers;
  private prospects: CellSet;
  private counted: CellSet;
  private keys: CellSet;
  private part: CellSet;
  private none: CellSet;

  static create(arena: Arena, graph: Graph): Vicinity {
    const vicinity = arena.make<Vicinity>();
    vicinity.graph = graph;
    vicinity.orRule = OrRule.create(arena);
    vicinity.sets = CellSets.create(arena, 2 * graph.maxNodes);
    vicinity.liberties = newSet(arena);
    vicinity.aroundLiberties = newSet(arena);
    vicinity.semis = arena.make<Carriers>(Carriers.bytesFor(MAX_SEMIS));
    vicinity.prospects = newSet(arena);
    vicinity.counted = newSet(arena);
    vicinity.keys = newSet(arena);
    vicinity.part = newSet(arena);
    vicinity.none = newSet(arena);
    return vicinity;
  }

  @inline touching(cell: i32): CellSet {
    return this.sets.at(2 * cell);
  }

  /** Without those that touch it. */
  @inline bridged(cell: i32): CellSet {
    return this.sets.at(2 * cell + 1);
  }

  /** Call it when the graph has been built. */
  survey(board: Board, colour: i32): void {
    const empty = board.empty;
    for (let cell = first(empty); cell >= 0; cell = next(empty, cell)) {
      intersect(this.touching(cell), board.grid.joinedTo(cell, colour), empty);
    }
    clear(this.liberties);
    clear(this.aroundLiberties);
    for (let chain = EDGES; this.graph.isAnchor(chain); chain++) {
      const liberties = this.graph.libertiesOf(chain);
      unite(this.liberties, this.liberties, liberties);
      for (let cell = first(liberties); cell >= 0; cell = next(liberties, cell)) {
        unite(this.touching(cell), this.touching(cell), liberties);
        unite(this.aroundLiberties, this.aroundLiberties, this.touching(cell));
        remove(this.touching(cell), cell);
      }
    }
    for (let cell = first(empty); cell >= 0; cell = next(empty, cell)) {
      const touching = this.touching(cell);
      const bridged = this.bridged(cell);
      clear(this.counted);
      clear(bridged);
      for (let key = first(touching); key >= 0; key = next(touching, key)) {
        this.count(this.touching(key), bridged);
      }
      subtract(bridged, bridged, touching);
      remove(bridged, cell);
    }
  }

  /** The cells that a fork may join to `cell`. The set lasts until the next call. */
  prospectsOf(cell: i32): CellSet {
    const touching = this.touching(cell);
    const bridged = this.bridged(cell);
    const prospects = this.prospects;
    clear(this.counted);
    clear(prospects);
    for (let key = first(touching); key >= 0; key = next(touching, key)) {
      unite(this.keys, this.touching(key), this.bridged(key));
      this.count(this.keys, prospects);
    }
    for (let key = first(bridged); key >= 0; key = next(bridged, key)) {
      this.count(this.touching(key), prospects);
    }
    subtract(prospects, prospects, touching);
    subtract(prospects, prospects, bridged);
    // Where no chain helps, all semis of two cells share a third.
    if (has(this.liberties, cell)) return prospects;
    const isAround = has(this.aroundLiberties, cell);
    intersect(prospects, prospects, isAround ? this.aroundLiberties : this.liberties);
    return prospects;
  }

  /** Returns whether there is a fork to a prospect. Its `carrier` lacks the two ends. */
  findFork(carrier: CellSet, cell: i32, prospect: i32): bool {
    const semis = this.semis;
    // They are not bridged, so at most one cell touches both. A semi with more would add nothing.
    const shortest = this.counted;
    semis.reset(MAX_SEMIS);
    intersect(shortest, this.touching(cell), this.touching(prospect));
    if (!isEmpty(shortest)) semis.append(shortest);
    this.addBridgingSemis(cell, prospect, shortest);
    this.addBridgingSemis(prospect, cell, shortest);
    return (
      isEmpty(semis.common) && this.orRule.gather(carrier, NO_CELL, semis.at(0), semis, this.none)
    );
  }

  /** Those whose key touches `near` and is bridged to `far`. */
  @inline private addBridgingSemis(near: i32, far: i32, avoided: CellSet): void {
    const keys = this.keys;
    const gaps = this.part;
    const semis = this.semis;
    intersect(keys, this.touching(near), this.bridged(far));
    for (let key = first(keys); key >= 0 && semis.count < MAX_SEMIS; key = next(keys, key)) {
      intersect(gaps, this.touching(key), this.touching(far));
      subtract(gaps, gaps, avoided);
      const one = first(gaps);
      const other = next(gaps, one);
      if (other < 0) continue;
      clear(gaps);
      add(gaps, key);
      add(gaps, one);
      add(gaps, other);
      semis.append(gaps);
    }
  }

  /** Adds to `twice` those of the `cells` that have been counted before. */
  @inline private count(cells: CellSet, twice: CellSet): void {
    intersect(this.part, this.counted, cells);
    unite(twice, twice, this.part);
    unite(this.counted, this.counted, cells);
  }
}
