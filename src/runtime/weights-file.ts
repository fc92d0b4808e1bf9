// A file of weights: four letters, a 32-bit version, then so many int16, little-endian.
import { ResourceError } from '../base/errors.js';

export interface WeightsFile {
  parseWeights(file: Uint8Array): Int16Array;
  formatWeights(weights: Int16Array): Uint8Array;
}

export function weightsFile(
  game: string,
  letters: string,
  version: number,
  count: number,
): WeightsFile {
  const header = Uint8Array.of(...new TextEncoder().encode(letters), version, 0, 0, 0);
  const bytes = header.length + 2 * count;
  return {
    parseWeights(file) {
      if (file.length !== bytes || header.some((byte, index) => file[index] !== byte)) {
        throw new ResourceError(`the ${game} weights are damaged, or not of version ${version}`);
      }
      return new Int16Array(new Uint8Array(file.subarray(header.length)).buffer);
    },
    formatWeights(weights) {
      const file = new Uint8Array(bytes);
      file.set(header);
      new Int16Array(file.buffer, header.length).set(weights);
      return file;
    },
  };
}
