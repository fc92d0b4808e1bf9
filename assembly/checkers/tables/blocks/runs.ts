// A sequence of small values as runs, which answers one question: the value at this index.
//
// A run is a byte, | length code 6 | value 2 |. Where two bits are too few, the values are `wide`:
// they follow the runs, a byte each. In memory, marks at even steps say where to start counting.
//
//   | Runs | runs | wide values | marks |
import { loadAt } from '../../../common/memory';

const VALUE_BITS = 2;
const VALUE_MASK = (1 << VALUE_BITS) - 1;
const LENGTH_CODES = 64;
/** Lengths up to this have a code of their own; a longer run is written as several. */
const SHORT_RUN = 48;
// prettier-ignore
const LENGTHS = memory.data<i32>([
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
  25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48,
  96, 144, 192, 240, 288, 336, 384, 432, 480, 960, 1440, 1920, 3840, 7680, 30720, 245760,
]);
/** Marks are at least so many runs apart, on average. */
const RUNS_A_MARK = 24;

/** @inline */
function lengthOf(code: i32): i32 {
  return loadAt<i32>(LENGTHS, code, LENGTH_CODES);
}

@unmanaged
class Mark {
  run: i32;
  /** The index at which that run starts. */
  start: i32;
}

@unmanaged
export class Runs {
  marks: usize;
  /** A mark stands at every multiple of 2 ** this. */
  markShift: i32;
  /** 0 unless they are wide. */
  values: usize;
  unused: i32;

  @inline
  get codes(): usize {
    return changetype<usize>(this) + offsetof<Runs>();
  }

  @inline
  mark(number: i32): Mark {
    return changetype<Mark>(this.marks + usize(number) * offsetof<Mark>());
  }

  @inline
  valueAt(index: i32): i32 {
    const mark = this.mark(index >> this.markShift);
    let at = this.codes + mark.run;
    let code = i32(load<u8>(at));
    for (let left = index - mark.start; (left -= lengthOf(code >> VALUE_BITS)) >= 0;) {
      code = load<u8>(++at);
    }
    return this.values ? load<u8>(this.values + at - this.codes) : code & VALUE_MASK;
  }
}

function markShiftOf(runs: i32, size: i32): i32 {
  return min(32 - clz(i32(min((i64(size) * RUNS_A_MARK) / max(runs, 1), size))), 30);
}

/** @inline */
function marksOffset(bytes: i32): usize {
  return (offsetof<Runs>() + bytes + 7) & ~7;
}

/** The room for `bytes` of runs over `size` values. */
export function runsBytes(bytes: i32, size: i32, wide: bool): usize {
  const marks = 1 + (size >> markShiftOf(bytes >> i32(wide), size));
  return marksOffset(bytes) + marks * offsetof<Mark>();
}

/** Where the binding puts the bytes. */
export function codesOf(runs: Runs): usize {
  return runs.codes;
}

/** Makes the bytes ready for `valueAt`. False if they do not cover exactly `size` values. */
export function markRuns(runs: Runs, bytes: i32, size: i32, wide: bool): bool {
  const count = bytes >> i32(wide);
  const shift = markShiftOf(count, size);
  runs.markShift = shift;
  runs.marks = changetype<usize>(runs) + marksOffset(bytes);
  runs.values = wide ? runs.codes + count : 0;
  let start = 0;
  for (let run = 0, marks = 0; run < count; run++) {
    const end = start + lengthOf(load<u8>(runs.codes + run) >> VALUE_BITS);
    if (end > size) return false;
    for (; marks << shift < end; marks++) {
      runs.mark(marks).run = run;
      runs.mark(marks).start = start;
    }
    start = end;
  }
  return start == size;
}

/** Takes values at rising indices. One that is skipped does not matter, and joins the run before. */
@unmanaged
export class RunWriter {
  /** Of the run that is open; negative before the first. */
  value: i32;
  private start: i32;
  private count: i32;
  private codes: usize;
  private values: usize;

  /** Each of `codes`, and `values` unless it is 0, has a byte for every index. */
  open(codes: usize, values: usize): void {
    this.value = -1;
    this.start = 0;
    this.count = 0;
    this.codes = codes;
    this.values = values;
  }

  @inline
  put(index: i32, value: i32): void {
    if (value != this.value && this.value >= 0) this.endRun(index);
    this.value = value;
  }

  /** Returns the number of bytes, which stand at `codes`. Wide values need room there as well. */
  close(size: i32): i32 {
    this.value = max(this.value, 0);
    this.endRun(size);
    if (!this.values) return this.count;
    memory.copy(this.codes + this.count, this.values, this.count);
    return 2 * this.count;
  }

  private endRun(end: i32): void {
    for (let left = end - this.start; left > 0; this.count++) {
      let code = min(left, SHORT_RUN) - 1;
      while (code < LENGTH_CODES - 1 && lengthOf(code + 1) <= left) code++;
      left -= lengthOf(code);
      if (this.values) store<u8>(this.values + this.count, this.value);
      store<u8>(this.codes + this.count, (code << VALUE_BITS) | (this.values ? 0 : this.value));
    }
    this.start = end;
  }
}
