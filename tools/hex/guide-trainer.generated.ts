// Generated from assembly/hex/solver/training.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly FEATURES: { readonly value: number };
  readonly UNITS: { readonly value: number };
  createSolver(block: number, bytes: number, columns: number, rows: number, maxDepth: number): number;
  guidedMove(solver: number, cells: number, mover: number): number;
  leastSolverBytes(): number;
  reportExamples(solver: number): void;
  signalAddress(): number;
  solve(solver: number, cells: number, mover: number, maxNodes: number): number;
  solvedCarrier(solver: number): number;
  solvedMove(solver: number): number;
  solvedNodes(solver: number): number;
  solverDepth(solver: number): number;
  staticBytes(): number;
}

export interface Imports {
  onMove(features: number, wins: number): void;
  wantsExample(work: number): boolean;
}
