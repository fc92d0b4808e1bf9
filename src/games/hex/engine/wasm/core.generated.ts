// Generated from assembly/hex/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  allowNodes(solver: number, maxNodes: number): void;
  censusBytes(): number;
  censusChecksum(census: number): number;
  createCensus(block: number, columns: number, rows: number, cells: number, mover: number, seed: number): number;
  createPlayer(block: number, treeBytes: number, columns: number, rows: number, method: number): number;
  createSolver(block: number, bytes: number, columns: number, rows: number, maxDepth: number, first: number): number;
  createTrial(block: number, weights: number, columns: number, rows: number): number;
  fillInCells(solver: number, cells: number): number;
  glance(block: number, weights: number, columns: number, rows: number, cells: number, mover: number): number;
  glanceBytes(weights: number): number;
  help(thread: number, player: number, seed: number): void;
  knowledgeBytes(): number;
  leastSolverBytes(): number;
  lineMove(solver: number, ply: number): number;
  listLinks(solver: number, cells: number, colour: number, list: number, bytes: number): number;
  narrowSolver(solver: number, upper: number, lower: number): void;
  nodeBytes(): number;
  playerBytes(treeBytes: number): number;
  rankMoves(solver: number, cells: number, mover: number, list: number): number;
  reportKnowledge(block: number, columns: number, rows: number, cells: number, mover: number): number;
  restoreLemmas(solver: number, colour: number, records: number, count: number): void;
  restoreNodes(solver: number, records: number, count: number): void;
  rootOpenMoves(solver: number): number;
  rootProofNumber(solver: number, disproof: boolean): number;
  run(player: number): void;
  runCensus(census: number, count: number): number;
  runTrial(trial: number, features: number, policy: number): number;
  seatBytes(threads: number, weights: number): number;
  seatThreads(player: number, block: number, threads: number, weights: number): void;
  setGoal(player: number, goal: number): void;
  setRoot(player: number, cells: number, mover: number, method: number, seed: number): void;
  signalAddress(): number;
  simulations(player: number): number;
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
  trialBytes(weights: number): number;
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
