// The board as one colour sees it. Its nodes are numbered in this order:
//
//     0, 1                   its two edges, each with the chains that touch it    } anchors
//     2 .. anchorCount-1     its other chains                                     }
//     anchorCount ..         the empty cells
import { Arena, Span } from '../../common/arena';
import { BLACK, WHITE } from '../colours';
import { Board } from './board';
import { add, CellSet, CellSets, clear, copy, first, intersect, isEmpty, newSet } from './cell-set';
import { next, NO_CELL, overlap, subtract, unite } from './cell-set';
import { Grid } from './grid';

export const EDGES: i32 = 2;

@unmanaged
export class Graph {
  nodeCount: i32;
  anchorCount: i32;

  private grid: Grid;
  private cells: Span<i16>;
  private nodes: Span<i16>;
  private liberties: CellSets;
  private unclaimed: CellSet;
  private frontier: CellSet;
  private reach: CellSet;

  static create(arena: Arena, grid: Grid): Graph {
    const graph = arena.make<Graph>();
    graph.grid = grid;
    graph.cells = arena.span<i16>(graph.maxNodes);
    graph.nodes = arena.span<i16>(grid.cellCount);
    graph.liberties = CellSets.create(arena, graph.maxNodes);
    graph.unclaimed = newSet(arena);
    graph.frontier = newSet(arena);
    graph.reach = newSet(arena);
    return graph;
  }

  get maxNodes(): i32 {
    return this.grid.cellCount + EDGES;
  }

  @inline isAnchor(node: i32): bool {
    return node < this.anchorCount;
  }

  /** An empty cell, a chain's lowest stone, or NO_CELL for an edge. */
  @inline cellOf(node: i32): i32 {
    assert(node < this.nodeCount, 'no such node');
    return this.cells[node];
  }

  /** The node of an empty cell. */
  @inline nodeOf(cell: i32): i32 {
    return this.nodes[cell];
  }

  /** The empty cells that touch an anchor. */
  @inline libertiesOf(anchor: i32): CellSet {
    return this.liberties.at(anchor);
  }

  /** Returns whether the colour's stones have already won. */
  build(board: Board, colour: i32): bool {
    let joined = false;
    this.nodeCount = 0;
    copy(this.unclaimed, board.stones(colour));
    for (let edge = 0; edge < EDGES; edge++) {
      const reach = this.libertiesOf(this.addNode(NO_CELL));
      copy(reach, this.grid.rimOf(colour, edge));
      this.claimChain(reach, colour);
      if (edge == 0) {
        subtract(this.frontier, board.stones(colour), this.unclaimed);
        joined = overlap(this.frontier, this.grid.rimOf(colour, 1));
      }
    }
    for (let stone = first(this.unclaimed); stone >= 0; stone = first(this.unclaimed)) {
      const reach = this.libertiesOf(this.addNode(stone));
      clear(reach);
      add(reach, stone);
      this.claimChain(reach, colour);
    }
    this.anchorCount = this.nodeCount;
    for (let anchor = 0; anchor < this.anchorCount; anchor++) {
      intersect(this.libertiesOf(anchor), this.libertiesOf(anchor), board.empty);
    }
    for (let cell = first(board.empty); cell >= 0; cell = next(board.empty, cell)) {
      this.nodes[cell] = <i16>this.addNode(cell);
    }
    return joined || (this.grid.isLocal && colour == WHITE && this.isCut(board));
  }

  /** Whether Black's ends are apart even with every empty cell. */
  private isCut(board: Board): bool {
    unite(this.unclaimed, board.stones(BLACK), board.empty);
    copy(this.reach, this.grid.rimOf(BLACK, 0));
    this.claimChain(this.reach, BLACK);
    return overlap(this.unclaimed, this.grid.rimOf(BLACK, 1));
  }

  private addNode(cell: i32): i32 {
    this.cells[this.nodeCount] = <i16>cell;
    return this.nodeCount++;
  }

  /** Claims the stones that are joined to those in `reach`, and adds their neighbours to it. */
  private claimChain(reach: CellSet, colour: i32): void {
    intersect(this.frontier, reach, this.unclaimed);
    while (!isEmpty(this.frontier)) {
      subtract(this.unclaimed, this.unclaimed, this.frontier);
      for (let cell = first(this.frontier); cell >= 0; cell = next(this.frontier, cell)) {
        unite(reach, reach, this.grid.joinedTo(cell, colour));
      }
      intersect(this.frontier, reach, this.unclaimed);
    }
  }
}
