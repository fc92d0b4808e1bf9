// The TypeScript engine's fills, one cell at a time.
import { unfilledCodes, unfilledLayers, type Fills, type Layers } from '../fills.js';
import { ALL_PILES, movesOf, type Rules } from '../../rules/rules.js';
import { cellCount, stridesOf, type Box } from '../../tables/table.js';

const LOST = 0;

/** The standard rules. assembly/rings/plain.ts is the same loop, and must stay so. */
function fillMoveCodes(codes: Uint8Array, box: Box, firstRow: number, endRow: number): void {
  const sizeB = box[1] + 1;
  const strideB = box[2] + 1;
  const strideA = sizeB * strideB;
  for (let row = firstRow; row < endRow; row++) {
    const a = (row / sizeB) | 0;
    const b = row % sizeB;
    const diagonal = (a > 0 ? strideA : 0) + (b > 0 ? strideB : 0);
    const start = row * strideB;
    const end = start + strideB;
    // Moves 31, 32 and 33 reach the row's last lost cell, or none: it need not be read again.
    let lastLost = start - 4;
    for (let cell = start; cell < end; cell++) {
      let code = LOST;
      if (a >= 1 && codes[cell - strideA] === LOST) code = 1;
      else if (b >= 1 && codes[cell - strideB] === LOST) code = 2;
      else if (b >= 2 && codes[cell - 2 * strideB] === LOST) code = 3;
      else if (cell - lastLost <= 3) code = 3 + cell - lastLost;
      else if (cell > 0 && codes[cell - diagonal - (cell > start ? 1 : 0)] === LOST) code = 7;
      else lastLost = cell;
      codes[cell] = code;
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The moves that piles a and b allow: the least c for each, and how far back its target is. */
function rowMoves(rules: Rules, box: Box, a: number, b: number) {
  const strides = stridesOf(box);
  const diagonal = (a > 0 ? strides[0] : 0) + (b > 0 ? strides[1] : 0);
  return movesOf(rules).flatMap(({ pile, take }, place) => {
    const bit = 1 << place;
    if (pile === ALL_PILES) {
      return { bit, least: a + b === 0 ? 1 : 0, distance: diagonal + 1, firstDistance: diagonal };
    }
    if ((pile === 0 && take > a) || (pile === 1 && take > b)) return [];
    const distance = take * strides[pile];
    return { bit, least: pile === 2 ? take : 0, distance, firstDistance: distance };
  });
}

function fillLayers(
  layers: Layers,
  box: Box,
  rules: Rules,
  firstRow: number,
  endRow: number,
): void {
  const { codes, winningMoves, remoteness, grundy } = layers;
  const sizeB = box[1] + 1;
  const sizeC = box[2] + 1;
  const lostParity = rules.misere ? 1 : 0;
  // Past the largest take of pile b, a row has the moves of the row before it.
  const settled = Math.max(1, ...rules.takes[1]);
  let moves: ReturnType<typeof rowMoves> = [];
  for (let row = firstRow; row < endRow; row++) {
    const b = row % sizeB;
    if (b <= settled || row === firstRow) moves = rowMoves(rules, box, (row / sizeB) | 0, b);
    for (let c = 0, cell = row * sizeC; c < sizeC; c++, cell++) {
      let winning = 0;
      let seen = 0;
      let fastestWin = 0xffff;
      let slowest = 0;
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        if (c < move.least) continue;
        const target = cell - (c > 0 ? move.distance : move.firstDistance);
        const plies = remoteness[target] + 1;
        if ((plies & 1) !== lostParity) {
          winning |= move.bit;
          if (plies < fastestWin) fastestWin = plies;
        }
        if (plies > slowest) slowest = plies;
        seen |= 1 << grundy[target];
      }
      codes[cell] = winning ? lowestBit(winning) + 1 : LOST;
      winningMoves[cell] = winning;
      remoteness[cell] = winning ? fastestWin : slowest;
      grundy[cell] = lowestBit(~seen);
    }
  }
}

export const plainFills: Fills = {
  moveCodes(box) {
    const codes = unfilledCodes(cellCount(box));
    return { fillRows: (first, end) => fillMoveCodes(codes, box, first, end), result: () => codes };
  },
  layers(box, rules) {
    const layers = unfilledLayers(cellCount(box));
    return {
      fillRows: (first, end) => fillLayers(layers, box, rules, first, end),
      result: () => layers,
    };
  },
};
