// What a certificate is about, in the terms of the rest of the game. The checker does not use it.
import { BLACK, EMPTY, WHITE, type HexPosition } from '../rules/position.js';
import type { Statement } from './verify.js';

export function positionOf({ board, black, white, toMove }: Statement): HexPosition {
  const { columns, rows } = board;
  const cells = Array.from({ length: board.cellCount }, (_, cell) =>
    black.includes(cell) ? BLACK : white.includes(cell) ? WHITE : EMPTY,
  );
  return { columns, rows, cells, toMove: toMove === 'black' ? 'first' : 'second', swap: false };
}
