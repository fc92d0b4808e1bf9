// The Gomocup protocol writes a cell as `x,y`, counted from 0.
import { InputError, quote } from '../../../base/errors.js';

/** The third number of a stone in `BOARD`. */
export const OWN = 1;
export const OPPONENTS = 2;
/** What `time_left` is when a game has no limit. */
export const UNLIMITED = 2 ** 31 - 1;

export function formatPoint(size: number, cell: number): string {
  return `${cell % size},${Math.floor(cell / size)}`;
}

export function parsePoint(size: number, text: string): number {
  const [x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [NaN, NaN];
  if (x < size && y < size) return y * size + x;
  throw new InputError(`${quote(text)} is no cell: they run from 0,0 to ${size - 1},${size - 1}`);
}
