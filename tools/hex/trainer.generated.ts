// Generated from assembly/hex/training/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  addGradient(gradient: number, input: number, inputs: number, output: number, errors: number): void;
  backward(transposed: number, errors: number, inputErrors: number): void;
  encode(columns: number, rows: number, cells: number, mover: number, turned: boolean, output: number): number;
  forward(weights: number, input: number, inputs: number, output: number): void;
  seedRandom(seed: number): void;
  signalAddress(): number;
  staticBytes(): number;
}
