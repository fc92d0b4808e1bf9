// Generated from assembly/hex/solver/training.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly FEATURES: { readonly value: number };
  readonly UNITS: { readonly value: number };
  attachKnowledge(scratch: number, columns: number, rows: number): void;
  attachSolver(address: number, bytes: number): void;
  guidedMove(black: number, white: number, toMove: number): number;
  knowledgeBytes(): number;
  limitSolverDepth(plies: number): void;
  reportExamples(): void;
  reportKnowledge(black: number, white: number, toMove: number): number;
  signalAddress(): number;
  solve(black: number, white: number, toMove: number, maxNodes: number): number;
  solvedCarrier(): number;
  solvedMove(): number;
  solvedNodes(): number;
  solverDepth(): number;
  staticBytes(): number;
}

export interface Imports {
  onCaptured(cell: number, colour: number): void;
  onConnection(colour: number, from: number, to: number, key: number, carrier: number): void;
  onDead(cell: number): void;
  onDominated(cell: number, by: number): void;
  onMove(features: number, wins: number): void;
  onMustplay(cells: number): void;
  wantsExample(work: number): boolean;
}
