// Generated from assembly/gomoku/training/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  readonly PARAMETER_COUNT: { readonly value: number };
  readonly TRAINER_BYTES: { readonly value: number };
  createBoard(trainer: number, size: number): number;
  createTrainer(block: number): number;
  initialise(trainer: number): void;
  learnPolicy(trainer: number, board: number, best: number): number;
  learnValue(trainer: number, board: number, target: number): number;
  needsEstimate(board: number): number;
  parametersOf(trainer: number): number;
  play(board: number, cell: number): void;
  scoreOf(board: number): number;
  signalAddress(): number;
  staticBytes(): number;
  step(trainer: number, rate: number): void;
  takeAllBack(board: number): void;
  valueOf(trainer: number, board: number): number;
  weightsOf(trainer: number): number;
}

export interface Imports {
  random(): number;
}
