// The solver's exports. src/games/hex/solver/binding.ts calls them.
import { Arena } from '../../common/arena';
import { loadAt } from '../../common/memory';
import { Knowledge, KNOWLEDGE_BYTES } from '../knowledge/knowledge';
import { MAX_THREADS } from './findings';
import { Solver } from './search';
import { workInTeam } from './teamwork';

export * from './inspect';
export * from './saving';

/** The search stack, and either a token table or room to spare. */
const LEAST_SEARCH_BYTES: usize = 2 << 20;

export function leastSolverBytes(): usize {
  return KNOWLEDGE_BYTES + LEAST_SEARCH_BYTES;
}

/**
 * A solver with its knowledge. It shares the findings of the `first` of its team, or else knows
 * nothing yet. The team stops at a line of `maxDepth` moves.
 */
export function createSolver(
  block: usize,
  bytes: usize,
  columns: i32,
  rows: i32,
  maxDepth: i32,
  first: Solver | null,
): Solver {
  const arena = Arena.over(block, bytes);
  const knowledge = Knowledge.create(arena.split(KNOWLEDGE_BYTES), columns, rows);
  const solver = Solver.create(arena, knowledge, first ? first.findings : null);
  solver.findings.plyLimit = maxDepth;
  return solver;
}

/** Sets a new solver a local question (grid.ts) in place of the game. */
export function narrowSolver(solver: Solver, upper: i32, lower: i32): void {
  solver.knowledge.given.grid.narrowTo(upper, lower);
}

/** `cells` has one byte a cell. Returns the verdict for the side to move. */
export function solve(solver: Solver, cells: usize, mover: i32, maxNodes: i32): i32 {
  solver.knowledge.given.setUp(cells);
  return solver.solve(mover, maxNodes);
}

/** Call it before the threads of a team start. */
export function allowNodes(solver: Solver, maxNodes: i32): void {
  solver.findings.begin(maxNodes);
}

/** `team` lists a solver for each thread. `solve` with no nodes then reads the verdict. */
export function solveInTeam(thread: i32, team: usize, cells: usize, mover: i32): void {
  const solver = loadAt<Solver>(team, thread, MAX_THREADS);
  solver.knowledge.given.setUp(cells);
  workInTeam(solver, thread, mover);
}

export function solverDepth(solver: Solver): i32 {
  return solver.findings.deepestPly;
}

export function solvedNodes(solver: Solver): i32 {
  return solver.findings.nodes;
}

export function solvedMove(solver: Solver): i32 {
  return solver.bestMove();
}

/** The address of a set of cells, one bit each. */
export function solvedCarrier(solver: Solver): usize {
  return solver.carrier();
}
