// Generated from assembly/hex/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  attachKnowledge(scratch: number, columns: number, rows: number): void;
  attachSolver(address: number, bytes: number): void;
  censusBytes(): number;
  censusChecksum(census: number): number;
  createCensus(block: number, columns: number, rows: number, cells: number, mover: number, seed: number): number;
  createPlayer(block: number, treeBytes: number, columns: number, rows: number, method: number): number;
  help(thread: number, player: number, seed: number): void;
  knowledgeBytes(): number;
  limitSolverDepth(plies: number): void;
  playerBytes(treeBytes: number): number;
  reportKnowledge(black: number, white: number, toMove: number): number;
  run(player: number): void;
  runCensus(census: number, count: number): number;
  seatBytes(threads: number, weights: number): number;
  seatThreads(player: number, block: number, threads: number, weights: number): void;
  setGoal(player: number, goal: number): void;
  setRoot(player: number, cells: number, mover: number, method: number, curiosity: number, seed: number): void;
  signalAddress(): number;
  simulations(player: number): number;
  solve(black: number, white: number, toMove: number, maxNodes: number): number;
  solvedCarrier(): number;
  solvedMove(): number;
  solvedNodes(): number;
  solverDepth(): number;
  staticBytes(): number;
  viewChild(player: number, cell: number): number;
  viewRoot(player: number): number;
}

export interface Imports {
  onCaptured(cell: number, colour: number): void;
  onConnection(colour: number, from: number, to: number, key: number, carrier: number): void;
  onDead(cell: number): void;
  onDominated(cell: number, by: number): void;
  onMustplay(cells: number): void;
}
