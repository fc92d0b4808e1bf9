// The standard rules, one cell at a time: the loop of src/games/rings/engine/plain/plain-fills.ts, line for line.
// Beside it in the benchmark it shows what WASM gains with no change of algorithm.
import { Span } from '../common/arena';
import { sizeB, sizeC } from './box';

const LOST = 0;

/** @inline */
function isLost(codes: Span<u8>, cell: i32): bool {
  return codes[cell] == LOST;
}

export function fillMoveCodes(codes: Span<u8>, firstRow: i32, endRow: i32): void {
  const strideB = sizeC;
  const strideA = sizeB * sizeC;
  for (let row = firstRow; row < endRow; row++) {
    const a = row / sizeB;
    const b = row % sizeB;
    const diagonal = (a > 0 ? strideA : 0) + (b > 0 ? strideB : 0);
    const start = row * strideB;
    const end = start + strideB;
    // Moves 31, 32 and 33 reach the row's last lost cell, or none: it need not be read again.
    let lastLost = start - 4;
    for (let cell = start; cell < end; cell++) {
      let code = LOST;
      if (a >= 1 && isLost(codes, cell - strideA)) code = 1;
      else if (b >= 1 && isLost(codes, cell - strideB)) code = 2;
      else if (b >= 2 && isLost(codes, cell - 2 * strideB)) code = 3;
      else if (cell - lastLost <= 3) code = 3 + cell - lastLost;
      else if (cell > 0 && isLost(codes, cell - diagonal - (cell > start ? 1 : 0))) code = 7;
      else lastLost = cell;
      codes[cell] = <u8>code;
    }
  }
}
