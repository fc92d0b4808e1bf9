// What can be seen in a whole table: counts, periods, and where two tables differ.
import type { TaskControl } from '../../../game/engine.js';
import { mapTriple } from '../rules/rules.js';
import { cellCount, codeNames, isWon, stridesOf } from './table.js';
import type { Cell, MoveTable, Table } from './table.js';

/** How many cells have each move code, in the order of `codeNames`. */
export function countCodes({ codes, rules }: MoveTable): number[] {
  const counts = new Uint32Array(codeNames(rules).length);
  for (let index = 0; index < codes.length; index++) counts[codes[index]]++;
  return [...counts];
}

export interface Period {
  readonly length: number;
  /** The first place from which the values repeat. */
  readonly from: number;
}

/** A period must be seen this many times over, and hold through at least half of its line. */
const LEAST_REPEATS = 3;

/**
 * The period that the longest tail of a line has, the shortest of equals, or `null`.
 * This is an observation: nothing says that it goes on past the end.
 */
export function findPeriod(line: ArrayLike<number>): Period | null {
  const last = line.length - 1;
  // Knuth, Morris and Pratt's table on the reversed line: a tail's period is its length less
  // its longest border.
  const borders = new Array<number>(line.length).fill(0);
  let best: Period | null = null;
  for (let tail = 2, border = 0; tail <= line.length; tail++) {
    const value = line[line.length - tail];
    while (border > 0 && value !== line[last - border]) border = borders[border - 1];
    if (value === line[last - border]) border++;
    borders[tail - 1] = border;
    const length = tail - border;
    if (tail >= LEAST_REPEATS * length && 2 * tail >= line.length) {
      best = { length, from: line.length - tail };
    }
  }
  return best;
}

/** The lines along one pile that show one period. */
export interface PeriodGroup {
  /** `null` for the lines that show none. */
  readonly length: number | null;
  readonly lines: number;
  /** The latest place at which one of these lines begins to repeat. */
  readonly latestFrom: number;
}

/** Gives a cell's value from its index. */
export type Values = (index: number) => number;

/** The period of the line that runs along one pile from the cell at `start`. */
export function periodAlong(values: Values, box: Cell, pile: number, start: number): Period | null {
  const stride = stridesOf(box)[pile];
  const line = new Array<number>(box[pile] + 1);
  for (let at = 0; at < line.length; at++) line[at] = values(start + at * stride);
  return findPeriod(line);
}

/** The periods of all lines along one pile, the commonest first; `null` if it is stopped. */
export async function observePeriods(
  values: Values,
  box: Cell,
  pile: number,
  control: Pick<TaskControl, 'interrupted' | 'resume'>,
): Promise<PeriodGroup[] | null> {
  const stride = stridesOf(box)[pile];
  const groups = new Map<number | null, PeriodGroup>();
  for (let block = 0; block < cellCount(box); block += stride * (box[pile] + 1)) {
    for (let start = block; start < block + stride; start++) {
      if (control.interrupted() && !(await control.resume())) return null;
      const { length = null, from = 0 } = periodAlong(values, box, pile, start) ?? {};
      const { lines = 0, latestFrom = 0 } = groups.get(length) ?? {};
      groups.set(length, { length, lines: lines + 1, latestFrom: Math.max(latestFrom, from) });
    }
  }
  return [...groups.values()].sort((one, other) => other.lines - one.lines);
}

export interface Comparison {
  /** Cells by who wins them: lost in both, won in the first alone, in the second alone, in both. */
  readonly counts: readonly number[];
  /** The differing cell with the fewest rings. */
  readonly smallestDifference: Cell | null;
}

/** A cell's place in `Comparison.counts`. */
export function compareCell(first: Table, second: Table, index: number): number {
  return +isWon(first, index) + 2 * +isWon(second, index);
}

/** The tables have the same box. */
export function compareTables(first: Table, second: Table): Comparison {
  const { box } = first;
  const counts = [0, 0, 0, 0];
  let fewestRings = Infinity;
  let found = -1;
  for (let a = 0, index = 0; a <= box[0]; a++) {
    for (let b = 0; b <= box[1]; b++) {
      for (let c = 0; c <= box[2]; c++, index++) {
        const kind = compareCell(first, second, index);
        counts[kind]++;
        if ((kind === 1 || kind === 2) && a + b + c < fewestRings) {
          fewestRings = a + b + c;
          found = index;
        }
      }
    }
  }
  const cell = mapTriple(
    stridesOf(box),
    (stride, pile) => Math.floor(found / stride) % (box[pile] + 1),
  );
  return { counts, smallestDifference: found < 0 ? null : cell };
}
