// Generated from assembly/hex/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  censusBytes(): number;
  censusChecksum(census: number): number;
  createCensus(block: number, columns: number, rows: number, cells: number, mover: number, seed: number): number;
  createPlayer(block: number, treeBytes: number, columns: number, rows: number, method: number): number;
  createSolver(block: number, bytes: number, columns: number, rows: number, maxDepth: number): number;
  help(thread: number, player: number, seed: number): void;
  knowledgeBytes(): number;
  leastSolverBytes(): number;
  playerBytes(treeBytes: number): number;
  reportKnowledge(block: number, columns: number, rows: number, cells: number, mover: number): number;
  run(player: number): void;
  runCensus(census: number, count: number): number;
  seatBytes(threads: number, weights: number): number;
  seatThreads(player: number, block: number, threads: number, weights: number): void;
  setGoal(player: number, goal: number): void;
  setRoot(player: number, cells: number, mover: number, method: number, curiosity: number, seed: number): void;
  signalAddress(): number;
  simulations(player: number): number;
  solve(solver: number, cells: number, mover: number, maxNodes: number): number;
  solvedCarrier(solver: number): number;
  solvedMove(solver: number): number;
  solvedNodes(solver: number): number;
  solverDepth(solver: number): number;
  staticBytes(): number;
  viewChild(player: number, cell: number): number;
  viewRoot(player: number): number;
}

export interface Imports {
  onCaptured(cell: number, colour: number): void;
  onConnection(colour: number, from: number, to: number, key: number, carrier: number): void;
  onDead(cell: number, outright: number): void;
  onDominated(cell: number, by: number): void;
  onMustplay(cells: number): void;
}
