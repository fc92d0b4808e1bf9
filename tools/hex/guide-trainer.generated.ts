// Generated from assembly/hex/solver/training/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly WEIGHTS: { readonly value: number };
  createSolver(block: number, bytes: number, columns: number, rows: number, maxDepth: number, first: number): number;
  createTrainer(block: number, bytes: number, seed: number): number;
  guideWeights(): number;
  isDecided(solver: number, cells: number, mover: number): number;
  learn(trainer: number, solver: number, rate: number): number;
  practise(trainer: number, solver: number, cells: number, mover: number, maxNodes: number): number;
  signalAddress(): number;
  staticBytes(): number;
}
