// The network as assembly/hex/network reads it.
//
//     header   the file's, and then each convolution's unit as a float, in 256 bytes
//     weights  rounded, in the file's order. Each convolution is by groups of outputs
import { partOf, roundNetwork } from './rounding.js';
import { HEADER_BYTES } from './weights.js';

const CORE_HEADER_BYTES = 256;
/** The first convolution sums so many outputs at a time, and the others so many. */
const [STEM_GROUP, GROUP] = [32, 64];

/** [group][pair of rows][column][2]: one instruction takes a column of two rows. */
function inPairs(matrix: Int16Array, columns: number): Int16Array {
  const rows = matrix.length / columns;
  const pairs = new Int16Array(matrix.length);
  matrix.forEach((weight, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const inGroup = column % STEM_GROUP;
    pairs[(column - inGroup) * rows + (row & ~1) * STEM_GROUP + 2 * inGroup + (row & 1)] = weight;
  });
  return pairs;
}

/** [group][row][column]. The last group is filled up with zeros. */
function inGroups(matrix: Int16Array, columns: number): Int16Array {
  const rows = matrix.length / columns;
  const groups = new Int16Array(rows * GROUP * Math.ceil(columns / GROUP));
  for (let row = 0; row < rows; row++) {
    const weights = matrix.subarray(row * columns, (row + 1) * columns);
    for (let first = 0; first < columns; first += GROUP) {
      groups.set(weights.subarray(first, first + GROUP), first * rows + row * GROUP);
    }
  }
  return groups;
}

export function coreWeights(file: Uint8Array): Uint8Array {
  const { layout, weights, units } = roundNetwork(file);
  const parts = [
    ...layout.convolutions.flatMap((layer, index) => [
      (index === 0 ? inPairs : inGroups)(partOf(weights, layer.weights), layer.weights.columns),
      partOf(weights, layer.biases),
    ]),
    weights.subarray(layout.heads.weights.start),
  ];
  const bytes = new Uint8Array(
    parts.reduce((sum, part) => sum + part.byteLength, CORE_HEADER_BYTES),
  );
  bytes.set(file.subarray(0, HEADER_BYTES));
  new Float32Array(bytes.buffer, HEADER_BYTES, units.length).set(units);
  let next = CORE_HEADER_BYTES;
  for (const part of parts) {
    new Int16Array(bytes.buffer, next).set(part);
    next += part.byteLength;
  }
  return bytes;
}
