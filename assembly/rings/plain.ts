// The standard rules, one cell at a time: the loop of src/rings/plain-fills.ts, line for line.
// Beside it in the benchmark it shows what WASM gains with no change of algorithm.
import { loadAt, storeAt } from '../common/memory';
import { cellCount, sizeB, sizeC } from './box';

const LOST: u8 = 0;

/** @inline */
function isLost(codes: usize, cell: i32): bool {
  return loadAt<u8>(codes, cell, cellCount) == LOST;
}

export function fillMoveCodes(codes: usize, firstRow: i32, endRow: i32): void {
  const strideB = sizeC;
  const strideA = sizeB * sizeC;
  for (let row = firstRow; row < endRow; row++) {
    const a = row / sizeB;
    const b = row % sizeB;
    const diagonal = (a > 0 ? strideA : 0) + (b > 0 ? strideB : 0);
    for (let c = 0, cell = row * strideB; c < strideB; c++, cell++) {
      let code = LOST;
      if (a >= 1 && isLost(codes, cell - strideA)) code = 1;
      else if (b >= 1 && isLost(codes, cell - strideB)) code = 2;
      else if (b >= 2 && isLost(codes, cell - 2 * strideB)) code = 3;
      else if (c >= 1 && isLost(codes, cell - 1)) code = 4;
      else if (c >= 2 && isLost(codes, cell - 2)) code = 5;
      else if (c >= 3 && isLost(codes, cell - 3)) code = 6;
      else if (cell > 0 && isLost(codes, cell - diagonal - (c > 0 ? 1 : 0))) code = 7;
      storeAt<u8>(codes, cell, cellCount, code);
    }
  }
}
