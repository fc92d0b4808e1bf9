// The solver's exports. src/games/hex/solver/binding.ts calls them.
import { Arena } from '../../common/arena';
import { Knowledge, KNOWLEDGE_BYTES } from '../knowledge/knowledge';
import { Solver } from './search';

/** The search stack and a token table. */
const LEAST_SEARCH_BYTES: usize = 2 << 20;

export function leastSolverBytes(): usize {
  return KNOWLEDGE_BYTES + LEAST_SEARCH_BYTES;
}

/** A solver that knows nothing yet, with its knowledge. It stops at a line of `maxDepth` moves. */
export function createSolver(
  block: usize,
  bytes: usize,
  columns: i32,
  rows: i32,
  maxDepth: i32,
): Solver {
  const arena = Arena.over(block, bytes);
  const solver = Solver.create(
    arena,
    Knowledge.create(arena.split(KNOWLEDGE_BYTES), columns, rows),
  );
  solver.plyLimit = maxDepth;
  return solver;
}

/** `cells` has one byte a cell. Returns the verdict for the side to move. */
export function solve(solver: Solver, cells: usize, mover: i32, maxNodes: i32): i32 {
  solver.knowledge.given.setUp(cells);
  return solver.solve(mover, maxNodes);
}

export function solverDepth(solver: Solver): i32 {
  return solver.deepestPly;
}

export function solvedNodes(solver: Solver): i32 {
  return solver.nodes;
}

export function solvedMove(solver: Solver): i32 {
  return solver.bestMove();
}

/** The address of a set of cells, one bit each. */
export function solvedCarrier(solver: Solver): usize {
  return solver.carrier();
}
