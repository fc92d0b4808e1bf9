// The file of the evaluation network: `PLYN`, a 32-bit version, then the int16 weights,
// little-endian, in the order of assembly/checkers/evaluation/layout.ts.
import type { Host } from '../../../game/engine.js';
import { ResourceError } from '../../../base/errors.js';

export const SUMS = 128;
export const HIDDEN = 32;
export const FIRST_HEAD = 130 * SUMS;
export const CONTEXT_OFFSET = 128 * HIDDEN;
export const OUTPUT_OFFSET = CONTEXT_OFFSET + 32 * HIDDEN;
export const HEAD_WEIGHTS = OUTPUT_OFFSET + HIDDEN;
export const WEIGHTS = FIRST_HEAD + 8 * HEAD_WEIGHTS;

const VERSION = 1;
const HEADER = Uint8Array.of(...new TextEncoder().encode('PLYN'), VERSION, 0, 0, 0);
const FILE_BYTES = HEADER.length + 2 * WEIGHTS;

export function parseWeights(file: Uint8Array): Int16Array {
  if (file.length !== FILE_BYTES || HEADER.some((byte, index) => file[index] !== byte)) {
    throw new ResourceError(`the checkers weights are damaged, or not of version ${VERSION}`);
  }
  return new Int16Array(new Uint8Array(file.subarray(HEADER.length)).buffer);
}

export function formatWeights(weights: Int16Array): Uint8Array {
  const file = new Uint8Array(FILE_BYTES);
  file.set(HEADER);
  new Int16Array(file.buffer, HEADER.length).set(weights);
  return file;
}

export async function loadWeights(host: Host): Promise<Int16Array> {
  return parseWeights(await host.loadAsset(new URL('./weights.bin', import.meta.url)));
}
