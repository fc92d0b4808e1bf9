// Generated from assembly/checkers/training/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly BATCH: { readonly value: number };
  readonly DRAW: { readonly value: number };
  readonly MOST_SAMPLES_A_GAME: { readonly value: number };
  readonly PARAMETERS: { readonly value: number };
  readonly PARAMETERS_SIZE: { readonly value: number };
  readonly UNKNOWN: { readonly value: number };
  attach(workspace: number, weights: number, table: number, tableBits: number, generation: number, tablePieces: number, historyLength: number): void;
  beginSlices(entries: number, twinEntries: number, scratch: number, moverMen: number, moverKings: number, otherMen: number, otherKings: number): void;
  checksum(address: number, length: number): bigint;
  clearTable(address: number, bits: number): void;
  continueSlices(): number;
  countEntries(entries: number, size: number): number;
  createWorkspaces(block: number, threads: number): number;
  fit(samples: number, count: number, steps: number, rate: number): number;
  forgetOrdering(workspace: number): void;
  help(thread: number, workspaces: number, weights: number, table: number, tableBits: number, generation: number, tablePieces: number, historyLength: number): void;
  kingsOfArmy(army: number, kings: number): number;
  menOfArmy(army: number, men: number, kings: number): number;
  perft(mover: number, other: number, kings: number, side: number, depth: number): number;
  playGame(samples: number, nodes: number, workspace: number, weights: number, table: number, tableBits: number, tablePieces: number): number;
  probe(mover: number, other: number, kings: number, side: number): number;
  publishSlice(entries: number, moverMen: number, moverKings: number, otherMen: number, otherKings: number): void;
  quantise(weights: number): void;
  randomise(): void;
  replyAt(workspace: number, index: number): number;
  resetTables(): void;
  rule(mover: number, other: number, kings: number, side: number, quiet: number, ply: number, hurried: boolean): number;
  scratchBytes(moverMen: number, moverKings: number, otherMen: number, otherKings: number): number;
  searchMove(workspace: number, mover: number, other: number, kings: number, quiet: number, depth: number, alpha: number, beta: number, nodeLimit: number): number;
  seedRandom(seed: number): void;
  setEarlier(workspace: number, plies: number, mover: number, other: number): void;
  setRoot(workspace: number, mover: number, other: number, kings: number, side: number, quiet: number): void;
  signalAddress(): number;
  staticBytes(): number;
  turn(squares: number): number;
  workspaceOf(workspaces: number, thread: number): number;
  workspacesBytes(threads: number): number;
}
