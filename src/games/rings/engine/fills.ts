// The contract between the tasks of engine.ts and the two ways to fill a table.
import type { Rules } from '../rules/rules.js';
import type { Box, Table } from '../tables/table.js';
import type { FillMethod } from '../tasks.js';

/** A fill under way. A row is the cells of one (a, b); rows are filled in ascending order. */
export interface Fill<Result> {
  fillRows(first: number, end: number): void;
  /** Once every row is filled, copies rows to the result, if they were not filled in place. */
  collectRows?(first: number, end: number): void;
  /** Arrays that belong to the caller. */
  result(): Result;
}

export type Layers = Pick<Table, 'codes' | 'winningMoves' | 'remoteness' | 'grundy'>;

/** Starting a fill abandons the one before. */
export interface Fills {
  /** The move codes of the standard rules. */
  moveCodes(box: Box, method: FillMethod): Fill<Uint8Array>;
  layers(box: Box, rules: Rules): Fill<Layers>;
}

export function rowCount([a, b]: Box): number {
  return (a + 1) * (b + 1);
}

/** With any contents. Node can take 100 ms to zero memory that it reuses, and hears no stop then. */
function unfilled(bytes: number): ArrayBuffer {
  return globalThis.Buffer?.allocUnsafeSlow(bytes).buffer ?? new ArrayBuffer(bytes);
}

export function unfilledCodes(cells: number): Uint8Array {
  return new Uint8Array(unfilled(cells));
}

/** In the order of the core's addresses. */
export function unfilledLayers(cells: number): Layers {
  return {
    codes: unfilledCodes(cells),
    winningMoves: new Uint32Array(unfilled(cells * Uint32Array.BYTES_PER_ELEMENT)),
    remoteness: new Uint16Array(unfilled(cells * Uint16Array.BYTES_PER_ELEMENT)),
    grundy: new Uint8Array(unfilled(cells)),
  };
}
