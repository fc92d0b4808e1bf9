// Sets of cells. AssemblyScript has no value types, so a set is the address of its bits:
//
//     a1 b1 c1        0  1  2       bit = row * columns + column,
//      a2 b2 c2        3  4  5      in BOARD_VECTORS words of 128 bits
//       a3 b3 c3        6  7  8
//
// Each operation is written out for up to three vectors; the compiler drops those not in use.
import { Arena, Span } from '../../common/arena';
import { addressOf } from '../../common/memory';

export type CellSet = usize;

export const SET_BYTES: usize = 16 * BOARD_VECTORS;
export const SET_CAPACITY: i32 = 128 * BOARD_VECTORS;
export const NO_CELL: i32 = -1;
const WORDS: i32 = 2 * BOARD_VECTORS;

export function newSet(arena: Arena): CellSet {
  const set = arena.take(SET_BYTES);
  clear(set);
  return set;
}

/** An array of sets, not cleared. */
@unmanaged
export class CellSets {
  static create(arena: Arena, length: i32): CellSets {
    return changetype<CellSets>(arena.dirtySpan<v128>(length * BOARD_VECTORS));
  }

  @inline at(index: i32): CellSet {
    return changetype<Span<v128>>(this).addressOf(index * BOARD_VECTORS);
  }

  clear(): void {
    changetype<Span<v128>>(this).clear();
  }
}

/** Set `index` of the `length` that an object holds at `base`. @inline */
export function setAt(base: usize, index: i32, length: i32): CellSet {
  assert(<u32>index < <u32>length, 'index out of bounds');
  return base + <usize>index * SET_BYTES;
}

/** @inline */
function wordOf(set: CellSet, cell: i32): usize {
  return addressOf<u64>(set, cell >> 6, WORDS);
}

/** @inline */
export function has(set: CellSet, cell: i32): bool {
  return ((load<u64>(wordOf(set, cell)) >> cell) & 1) != 0;
}

/** @inline */
export function add(set: CellSet, cell: i32): void {
  const word = wordOf(set, cell);
  store<u64>(word, load<u64>(word) | ((<u64>1) << cell));
}

/** @inline */
export function remove(set: CellSet, cell: i32): void {
  const word = wordOf(set, cell);
  store<u64>(word, load<u64>(word) & ~((<u64>1) << cell));
}

/** The lowest cell above `cell`, or NO_CELL. @inline */
export function next(set: CellSet, cell: i32): i32 {
  for (let from = cell + 1; from < SET_CAPACITY; from = (from | 63) + 1) {
    const bits = load<u64>(wordOf(set, from)) >> from;
    if (bits != 0) return from + <i32>ctz(bits);
  }
  return NO_CELL;
}

/** The lowest cell, or NO_CELL. @inline */
export function first(set: CellSet): i32 {
  return next(set, NO_CELL);
}

/** @inline */
export function sizeOf(set: CellSet): i32 {
  let size = popcnt(load<u64>(set)) + popcnt(load<u64>(set, 8));
  if (BOARD_VECTORS > 1) size += popcnt(load<u64>(set, 16)) + popcnt(load<u64>(set, 24));
  if (BOARD_VECTORS > 2) size += popcnt(load<u64>(set, 32)) + popcnt(load<u64>(set, 40));
  return <i32>size;
}

/** @inline */
export function clear(set: CellSet): void {
  v128.store(set, i64x2.splat(0));
  if (BOARD_VECTORS > 1) v128.store(set, i64x2.splat(0), 16);
  if (BOARD_VECTORS > 2) v128.store(set, i64x2.splat(0), 32);
}

/** Sets every bit, beyond the board's cells too. @inline */
export function fill(set: CellSet): void {
  v128.store(set, i64x2.splat(-1));
  if (BOARD_VECTORS > 1) v128.store(set, i64x2.splat(-1), 16);
  if (BOARD_VECTORS > 2) v128.store(set, i64x2.splat(-1), 32);
}

/** @inline */
export function copy(to: CellSet, from: CellSet): void {
  v128.store(to, v128.load(from));
  if (BOARD_VECTORS > 1) v128.store(to, v128.load(from, 16), 16);
  if (BOARD_VECTORS > 2) v128.store(to, v128.load(from, 32), 32);
}

/** @inline */
export function unite(to: CellSet, a: CellSet, b: CellSet): void {
  v128.store(to, v128.or(v128.load(a), v128.load(b)));
  if (BOARD_VECTORS > 1) v128.store(to, v128.or(v128.load(a, 16), v128.load(b, 16)), 16);
  if (BOARD_VECTORS > 2) v128.store(to, v128.or(v128.load(a, 32), v128.load(b, 32)), 32);
}

/** @inline */
export function intersect(to: CellSet, a: CellSet, b: CellSet): void {
  v128.store(to, v128.and(v128.load(a), v128.load(b)));
  if (BOARD_VECTORS > 1) v128.store(to, v128.and(v128.load(a, 16), v128.load(b, 16)), 16);
  if (BOARD_VECTORS > 2) v128.store(to, v128.and(v128.load(a, 32), v128.load(b, 32)), 32);
}

/** @inline */
export function subtract(to: CellSet, a: CellSet, b: CellSet): void {
  v128.store(to, v128.andnot(v128.load(a), v128.load(b)));
  if (BOARD_VECTORS > 1) v128.store(to, v128.andnot(v128.load(a, 16), v128.load(b, 16)), 16);
  if (BOARD_VECTORS > 2) v128.store(to, v128.andnot(v128.load(a, 32), v128.load(b, 32)), 32);
}

/** @inline */
export function isEmpty(set: CellSet): bool {
  let bits = v128.load(set);
  if (BOARD_VECTORS > 1) bits = v128.or(bits, v128.load(set, 16));
  if (BOARD_VECTORS > 2) bits = v128.or(bits, v128.load(set, 32));
  return !v128.any_true(bits);
}

/** @inline */
export function overlap(a: CellSet, b: CellSet): bool {
  let bits = v128.and(v128.load(a), v128.load(b));
  if (BOARD_VECTORS > 1) bits = v128.or(bits, v128.and(v128.load(a, 16), v128.load(b, 16)));
  if (BOARD_VECTORS > 2) bits = v128.or(bits, v128.and(v128.load(a, 32), v128.load(b, 32)));
  return v128.any_true(bits);
}

/** Whether every cell of `a` is in `b`. @inline */
export function within(a: CellSet, b: CellSet): bool {
  let bits = v128.andnot(v128.load(a), v128.load(b));
  if (BOARD_VECTORS > 1) bits = v128.or(bits, v128.andnot(v128.load(a, 16), v128.load(b, 16)));
  if (BOARD_VECTORS > 2) bits = v128.or(bits, v128.andnot(v128.load(a, 32), v128.load(b, 32)));
  return !v128.any_true(bits);
}

/** @inline */
export function equal(a: CellSet, b: CellSet): bool {
  return within(a, b) && within(b, a);
}
