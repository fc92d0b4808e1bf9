// What the solver shows of its work: for progress, and for writing a certificate.
import { EMPTY, BLACK, WHITE } from '../colours';
import { UNKNOWN } from '../knowledge/assess';
import { copy, has, NO_CELL, SET_BYTES } from '../knowledge/cell-set';
import { EDGES, Graph } from '../knowledge/graph';
import { Solver } from './search';

const LINK_HEADER_BYTES: usize = 16;

/** After `solve`, of an unsolved root: the address of its moves that are not ruled out. */
export function rootOpenMoves(solver: Solver): usize {
  return solver.root.node.open;
}

export function rootProofNumber(solver: Solver, disproof: bool): f32 {
  return disproof ? solver.root.node.disproof : solver.root.node.proof;
}

/** A move of the line to the latest expansion, from ply 1. NO_CELL after its end. */
export function lineMove(solver: Solver, ply: i32): i32 {
  return ply <= solver.linePly ? solver.frames.at(ply).lastMove : NO_CELL;
}

/** Fills `cells` in. Returns the address of the trail (fill-in.ts). */
export function fillInCells(solver: Solver, cells: usize): usize {
  const knowledge = solver.knowledge;
  const board = knowledge.given;
  board.setUp(cells);
  knowledge.filler.fillIn(board, board.empty, knowledge.trail);
  for (let cell = 0; cell < board.grid.cellCount; cell++) {
    const colour = has(board.stones(BLACK), cell) ? BLACK : WHITE;
    store<u8>(cells + cell, has(board.empty, cell) ? EMPTY : colour);
  }
  return changetype<usize>(knowledge.trail);
}

/** Writes the most promising moves to `list` as i32, best first, and returns how many. */
export function rankMoves(solver: Solver, cells: usize, mover: i32, list: usize): i32 {
  const node = solver.root.node;
  solver.knowledge.given.setUp(cells);
  solver.begin(mover);
  node.setUp(solver.root.board, mover);
  solver.expander.expand(solver.root, solver.findings.experience);
  const count = node.verdict == UNKNOWN ? node.branchCount : 0;
  for (let index = 0; index < count; index++) {
    store<i32>(list + 4 * index, node.branchAt(index).move);
  }
  return count;
}

/** A cell, a stone of a chain, or one of the two numbers after the last cell for an edge. */
function nameOf(graph: Graph, node: i32): i32 {
  return node < EDGES ? graph.maxNodes - EDGES + node : graph.cellOf(node);
}

/**
 * Runs an H-search for a colour, and writes the full connections that it built on to `list`: the
 * two ends as i32, 8 bytes of nothing, and the carrier. Returns how many.
 */
export function listLinks(
  solver: Solver,
  cells: usize,
  colour: i32,
  list: usize,
  bytes: usize,
): i32 {
  const board = solver.knowledge.given;
  const connections = solver.knowledge.connections;
  const graph = connections.graph;
  const stride = LINK_HEADER_BYTES + SET_BYTES;
  board.setUp(cells);
  connections.find(board, colour, board.grid.cellCount, false);
  let count = 0;
  for (let index = 2 * EDGES; index < 2 * graph.nodeCount; index++) {
    const node = index / 2;
    for (let link = connections.links.of(node, index % 2 == 0); link; link = link!.next) {
      if (stride * (count + 1) > bytes) return count;
      const record = list + stride * count++;
      store<i32>(record, nameOf(graph, node));
      store<i32>(record, nameOf(graph, link.far), 4);
      copy(record + LINK_HEADER_BYTES, link.carrier);
    }
  }
  return count;
}
