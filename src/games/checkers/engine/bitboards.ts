// A board as the engines hold it. assembly/checkers/board.ts has the diagram of its bits.
import type { Board } from '../rules/position.js';

/** Sets are signed 32-bit numbers, which JavaScript engines keep unboxed. */
export interface Bitboards {
  readonly mover: number;
  readonly other: number;
  readonly kings: number;
  /** 0 if Black is the mover, 1 if White is. */
  readonly side: number;
}

const ENGINE_BITS = Array.from({ length: 32 }, (_, index) => {
  const row = index >> 2;
  const column = 2 * (index & 3) + 1 - (row & 1);
  return 1 << ((4 * row - 3 * column + 28) & 31);
});

/** The index of a set's lowest bit. */
export function lowestIndex(squares: number): number {
  return 31 - Math.clz32(squares & -squares);
}

export function count(squares: number): number {
  const pairs = (squares - ((squares >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function inEngineOrder(squares: number): number {
  let bits = 0;
  for (let rest = squares | 0; rest; rest &= rest - 1) bits |= ENGINE_BITS[lowestIndex(rest)];
  return bits;
}

export function toBitboards({ black, white, kings, toMove }: Board): Bitboards {
  const side = toMove === 'first' ? 0 : 1;
  return {
    mover: inEngineOrder(side ? white : black),
    other: inEngineOrder(side ? black : white),
    kings: inEngineOrder(kings),
    side,
  };
}
