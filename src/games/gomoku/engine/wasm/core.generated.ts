// Generated from assembly/gomoku/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly STOPPED: { readonly value: number };
  allow(searcher: number, nodeLimit: number): void;
  attackByThreats(searcher: number, cell: number, allowance: number): number;
  createSearchers(block: number, threads: number, size: number, row: number, exact: boolean, weights: number): number;
  exhaustMove(searcher: number, cell: number, attacker: number): number;
  expectedMove(searcher: number): number;
  help(thread: number, searchers: number): void;
  place(searcher: number, cell: number, colour: number): void;
  play(searcher: number, cell: number): void;
  priorAt(searcher: number, cell: number): number;
  reset(searcher: number, table: number, tableBits: number, generation: number): void;
  searchMove(searcher: number, cell: number, plies: number, alpha: number, beta: number): number;
  searcherOf(searchers: number, thread: number): number;
  searchersBytes(threads: number): number;
  setTurn(searcher: number, mover: number, last: number, previous: number): void;
  signalAddress(): number;
  staticBytes(): number;
  threatsAt(searcher: number, cell: number): number;
  undo(searcher: number): void;
}
