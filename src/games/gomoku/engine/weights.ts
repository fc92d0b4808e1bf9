// The file of the evaluation and the policy: `PLYG`, a 32-bit version, then the int16 weights,
// little-endian, in the order of assembly/gomoku/evaluation/layout.ts.
import { ResourceError } from '../../../base/errors.js';
import type { Host } from '../../../game/engine.js';

export const WEIGHTS = 68_097;

const VERSION = 1;
const HEADER = Uint8Array.of(...new TextEncoder().encode('PLYG'), VERSION, 0, 0, 0);
const FILE_BYTES = HEADER.length + 2 * WEIGHTS;

export function parseWeights(file: Uint8Array): Int16Array {
  if (file.length !== FILE_BYTES || HEADER.some((byte, index) => file[index] !== byte)) {
    throw new ResourceError(`the gomoku weights are damaged, or not of version ${VERSION}`);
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
