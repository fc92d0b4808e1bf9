// The board as one colour sees it. Its nodes are numbered in this order:
//
//     0, 1                   its two edges, each with the chains that touch it    } anchors
//     2 .. anchorCount-1     its other chains                                     }
//     anchorCount ..         the empty cells
import { loadAt, storeAt } from '../../common/memory';
import { Board, cellCount, neighboursOf, rimOf } from './board';
import { add, CellSet, clear, copy, first, intersect, isEmpty, next, NO_CELL } from './cell-set';
import { overlap, setAt, subtract, unite } from './cell-set';
import { reserve, reserveSets } from './scratch';

export const EDGES: i32 = 2;

let anchorCount: i32 = 0;
export let nodeCount: i32 = 0;

let cells: usize = 0;
let nodes: usize = 0;
let liberties: usize = 0;
let unclaimed: CellSet = 0;
let frontier: CellSet = 0;

export function maxNodes(): i32 {
  return cellCount + EDGES;
}

export function attachGraph(): void {
  cells = reserve(2 * maxNodes());
  nodes = reserve(2 * cellCount);
  liberties = reserveSets(maxNodes());
  unclaimed = reserveSets();
  frontier = reserveSets();
}

/** @inline */
export function isAnchor(node: i32): bool {
  return node < anchorCount;
}

/** An empty cell, a chain's lowest stone, or NO_CELL for an edge. @inline */
export function cellOf(node: i32): i32 {
  return loadAt<i16>(cells, node, nodeCount);
}

/** The node of an empty cell. @inline */
export function nodeOf(cell: i32): i32 {
  return loadAt<i16>(nodes, cell, cellCount);
}

/** The empty cells that touch an anchor. @inline */
export function libertiesOf(anchor: i32): CellSet {
  return setAt(liberties, anchor, nodeCount);
}

function addNode(cell: i32): i32 {
  storeAt<i16>(cells, nodeCount, maxNodes(), <i16>cell);
  return nodeCount++;
}

/** Claims the stones that are joined to those in `reach`, and adds their neighbours to it. */
function claimChain(reach: CellSet): void {
  intersect(frontier, reach, unclaimed);
  while (!isEmpty(frontier)) {
    subtract(unclaimed, unclaimed, frontier);
    for (let cell = first(frontier); cell >= 0; cell = next(frontier, cell)) {
      unite(reach, reach, neighboursOf(cell));
    }
    intersect(frontier, reach, unclaimed);
  }
}

/** Returns whether the colour's stones already join its edges. */
export function buildGraph(board: Board, colour: i32): bool {
  let joined = false;
  nodeCount = 0;
  copy(unclaimed, board.stones(colour));
  for (let edge = 0; edge < EDGES; edge++) {
    const reach = libertiesOf(addNode(NO_CELL));
    copy(reach, rimOf(colour, edge));
    claimChain(reach);
    if (edge == 0) {
      subtract(frontier, board.stones(colour), unclaimed);
      joined = overlap(frontier, rimOf(colour, 1));
    }
  }
  for (let stone = first(unclaimed); stone >= 0; stone = first(unclaimed)) {
    const reach = libertiesOf(addNode(stone));
    clear(reach);
    add(reach, stone);
    claimChain(reach);
  }
  anchorCount = nodeCount;
  for (let anchor = 0; anchor < anchorCount; anchor++) {
    intersect(libertiesOf(anchor), libertiesOf(anchor), board.empty);
  }
  for (let cell = first(board.empty); cell >= 0; cell = next(board.empty, cell)) {
    storeAt<i16>(nodes, cell, cellCount, <i16>addNode(cell));
  }
  return joined;
}
