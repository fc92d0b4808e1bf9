// The network's shape, and its file. assembly/hex/player/network.ts reads the file as it stands:
//
//     header   "HEXN", then version, layers and channels as uint32
//     a layer  int16 [tap][pair of inputs][output][2], then int32 biases
//     policy   int16 [channel]
//     value    float32 [pooled input][hidden unit], then float32 [hidden unit]
import { ResourceError } from '../../../../base/errors.js';

export const LAYERS = 7;
export const CHANNELS = 24;
export const FEATURES = 16;
export const TAPS = 7;
export const HIDDEN = 32;
export const POOLED = 2 * CHANNELS + 2;
/** The integers that stand for a weight of 1 and an activation of 1. */
export const WEIGHT_ONE = 2048;
export const ACTIVATION_ONE = 256;

const MAGIC = 0x4e584548;
const VERSION = 1;
export const HEADER = Uint32Array.of(MAGIC, VERSION, LAYERS, CHANNELS);

export const WEIGHTS_BYTES =
  HEADER.byteLength +
  2 * TAPS * CHANNELS * (FEATURES + (LAYERS - 1) * CHANNELS) +
  4 * LAYERS * CHANNELS +
  2 * CHANNELS +
  4 * (POOLED + 1) * HIDDEN;

/** The part of a weights file that the core reads. */
export function weightsIn(file: Uint8Array): Uint8Array {
  const header = new Uint8Array(HEADER.buffer);
  if (file.length !== WEIGHTS_BYTES || header.some((byte, index) => byte !== file[index])) {
    throw new ResourceError(`the Hex network's file is damaged, or is not of version ${VERSION}`);
  }
  return file.subarray(header.length);
}
