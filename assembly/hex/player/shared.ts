// What the threads of a search have in common.
import { MAX_CELLS } from './board';
import { Table } from './table';

export enum Method {
  /** RAVE over playouts. */
  PLAYOUTS,
  /** The network alone. */
  NETWORK,
  /** The network, with connections and inferior cells. */
  KNOWLEDGE,
}

@unmanaged
export class Search {
  /** Simulations begun so far, and the count at which every thread returns. */
  simulations: f64;
  goal: f64;
  columns: i32;
  rows: i32;
  toMove: i32;
  method: Method;
  curiosity: f32;
  weights: usize;
  /** The threads' private blocks, one after another. */
  scratch: usize;
  /** No bytes, if the memory is too small to spare the solver any. */
  solverMemory: usize;
  solverBytes: usize;
  /** Goes up whenever what the threads have set up or remember is void. */
  epoch: i32;
}

export const search = changetype<Search>(memory.data(offsetof<Search>(), 64));
export const table = changetype<Table>(memory.data(offsetof<Table>(), 64));
/** The root position, one byte a cell. */
export const rootCells = memory.data(MAX_CELLS, 64);

// One lock guards the table and the count. A simulation holds it while it walks down and back up,
// a small part of its time, and evaluates its leaf without it.
const held = memory.data(64, 64);

/** @inline */
export function lock(): void {
  while (atomic.xchg<i32>(held, 1)) while (atomic.load<i32>(held));
}

/** @inline */
export function unlock(): void {
  atomic.store<i32>(held, 0);
}
