// Generated from assembly/hex/training/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  backward(lesson: number, valueError: number): void;
  createLesson(block: number, weights: number, reversed: number, slopes: number, columns: number, rows: number, cells: number, mover: number, seed: number): number;
  forward(lesson: number, turned: boolean): number;
  headsOf(lesson: number): number;
  lessonBytes(weights: number): number;
  signalAddress(): number;
  staticBytes(): number;
}
