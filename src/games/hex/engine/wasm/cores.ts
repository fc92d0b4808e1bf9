// The Hex core is built three times, for bitboards of one, two and three vectors.
import type { Size } from '../../rules/board.js';
import type { Imports } from './core.generated.js';

export const VECTOR_BYTES = 16;

/** By vectors, less one. Each URL is written out, so that a bundler finds the files. */
export const CORES = [
  new URL('./core-1.wasm', import.meta.url),
  new URL('./core-2.wasm', import.meta.url),
  new URL('./core-3.wasm', import.meta.url),
];

/** For a binding that asks for no report of the knowledge. */
export const NO_REPORTS: Imports = {
  onConnection() {},
  onMustplay() {},
  onDead() {},
  onCaptured() {},
  onDominated() {},
};

export function vectorsFor({ columns, rows }: Size): number {
  return Math.ceil((columns * rows) / (8 * VECTOR_BYTES));
}
