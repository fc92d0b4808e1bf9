// Generated from assembly/checkers/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly DRAW: { readonly value: number };
  readonly UNKNOWN: { readonly value: number };
  attach(workspace: number, weights: number, table: number, tableBits: number, generation: number, tablePieces: number, historyLength: number): void;
  auditRow(moverMen: number, moverKings: number, otherMen: number, otherKings: number, row: number, first: number, stride: number, inBlocks: boolean): number;
  beginSlices(entries: number, twinEntries: number, scratch: number, moverMen: number, moverKings: number, otherMen: number, otherKings: number): void;
  blockSize(blackMen: number, blackKings: number, whiteMen: number, whiteKings: number, blackAdvance: number, whiteAdvance: number): number;
  checksum(address: number, length: number): bigint;
  clearTable(address: number, bits: number): void;
  codesOf(runs: number): number;
  continueSlices(): number;
  countEntries(entries: number, size: number): number;
  createMenOrders(address: number, mostMen: number): void;
  createPlan(address: number, bytes: number, threads: number, words: number, afterBlack: number, afterWhite: number, blackMen: number, blackKings: number, whiteMen: number, whiteKings: number, blackAdvance: number, whiteAdvance: number): number;
  createWorkspaces(block: number, threads: number): number;
  forgetOrdering(workspace: number): void;
  help(thread: number, workspaces: number, weights: number, table: number, tableBits: number, generation: number, tablePieces: number, historyLength: number): void;
  helpToSolve(thread: number, plan: number): void;
  kingsOfArmy(army: number, kings: number): number;
  markRuns(runs: number, bytes: number, size: number, wide: boolean): number;
  menOfArmy(army: number, men: number, kings: number): number;
  menOrdersBytes(mostMen: number): number;
  packBlock(plan: number, side: number, output: number): number;
  perft(mover: number, other: number, kings: number, side: number, depth: number): number;
  planBytes(size: number, blackKings: number, whiteKings: number, threads: number): number;
  probe(mover: number, other: number, kings: number, side: number): number;
  progress(mover: number, other: number, kings: number, side: number): number;
  publishSlice(entries: number, moverMen: number, moverKings: number, otherMen: number, otherKings: number): void;
  publishSlots(slots: number, blackMen: number, blackKings: number, whiteMen: number, whiteKings: number): void;
  replyAt(workspace: number, index: number): number;
  resetTables(): void;
  rule(mover: number, other: number, kings: number, side: number, quiet: number, ply: number, hurried: boolean): number;
  runsBytes(bytes: number, size: number, wide: boolean): number;
  scratchBytes(moverMen: number, moverKings: number, otherMen: number, otherKings: number): number;
  searchMove(workspace: number, mover: number, other: number, kings: number, quiet: number, depth: number, alpha: number, beta: number, nodeLimit: number): number;
  setEarlier(workspace: number, plies: number, mover: number, other: number): void;
  setRoot(workspace: number, mover: number, other: number, kings: number, side: number, quiet: number): void;
  signalAddress(): number;
  solveStages(thread: number, plan: number): number;
  staticBytes(): number;
  takeWanted(): number;
  turn(squares: number): number;
  wordsBytes(size: number, blackKings: number, whiteKings: number): number;
  workspaceOf(workspaces: number, thread: number): number;
  workspacesBytes(threads: number): number;
}
