// The mean of several networks, which evens out the noise of their last steps of learning.
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf } from '../../../src/base/errors.js';
import { makeWeights, parseWeights } from '../../../src/games/hex/engine/wasm/weights.js';

async function readNetwork(path: string): Promise<ReturnType<typeof parseWeights>> {
  try {
    return parseWeights(await readFile(path));
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** The networks must have a near ancestor in common, so that a channel means the same in each. */
export async function meanNetwork(paths: readonly string[]): Promise<Uint8Array> {
  const { shape, weights: first } = await readNetwork(paths[0]);
  const sums = Float64Array.from(first);
  for (const path of paths.slice(1)) {
    const other = await readNetwork(path);
    if (!isDeepStrictEqual(other.shape, shape)) {
      throw new InputError(`${path} has other channels or another plan than ${paths[0]}`);
    }
    other.weights.forEach((weight, at) => (sums[at] += weight));
  }
  const means = Int16Array.from(sums, (sum) => Math.round(sum / paths.length));
  return makeWeights(shape, means);
}
