import type { Side } from '../../../game/game.js';
import { cellName, type Stone } from '../../../game/stones.js';

export * from '../../../game/stones.js';

export interface Rules {
  /** The cells along each edge. */
  readonly size: number;
  /** The stones in a row that win. */
  readonly row: number;
  /** Whether a longer row does not win. */
  readonly exact: boolean;
}

export interface GomokuPosition extends Rules {
  /** One stone a cell, at `y * size + x`. Row 1 is at the top. */
  readonly cells: readonly Stone[];
  readonly toMove: Side;
  /** The cells of the last move and the one before, where known. The engine looks near them first. */
  readonly recent: readonly number[];
}

export function cellsWith({ cells }: GomokuPosition, stone: Stone): number[] {
  const found: number[] = [];
  cells.forEach((each, cell) => each === stone && found.push(cell));
  return found;
}

export function namesWith(position: GomokuPosition, stone: Stone): string[] {
  return cellsWith(position, stone).map((cell) => cellName(position.size, cell));
}
