// Generated from assembly/hex/solver/training.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly FEATURES: { readonly value: number };
  readonly UNITS: { readonly value: number };
  allowNodes(solver: number, maxNodes: number): void;
  createSolver(block: number, bytes: number, columns: number, rows: number, maxDepth: number, first: number): number;
  fillInCells(solver: number, cells: number): number;
  guidedMove(solver: number, cells: number, mover: number): number;
  leastSolverBytes(): number;
  lineMove(solver: number, ply: number): number;
  listLinks(solver: number, cells: number, colour: number, list: number, bytes: number): number;
  narrowSolver(solver: number, upper: number, lower: number): void;
  nodeBytes(): number;
  rankMoves(solver: number, cells: number, mover: number, list: number): number;
  reportExamples(solver: number): void;
  restoreLemmas(solver: number, colour: number, records: number, count: number): void;
  restoreNodes(solver: number, records: number, count: number): void;
  rootOpenMoves(solver: number): number;
  rootProofNumber(solver: number, disproof: boolean): number;
  signalAddress(): number;
  solve(solver: number, cells: number, mover: number, maxNodes: number): number;
  solveInTeam(thread: number, team: number, cells: number, mover: number): void;
  solvedCarrier(solver: number): number;
  solvedMove(solver: number): number;
  solvedNodes(solver: number): number;
  solverDepth(solver: number): number;
  staticBytes(): number;
  storedLemma(solver: number, colour: number, age: number): number;
  storedLemmaCount(solver: number, colour: number): number;
  storedNodeCount(solver: number): number;
  storedNodes(solver: number): number;
}

export interface Imports {
  onMove(features: number, wins: number): void;
  wantsExample(work: number): boolean;
}
