// What a stone on an empty cell would make along all four lines through it.
//
// Four shapes of four bits each index one table. It gives the cell's threats, and its crossing:
// a number for those shapes in any order, by which the evaluation knows the cell.
import { Arena, Span } from '../../common/arena';
import { Shape } from './shapes';

/** What a stone would make. A cell has a byte of these for each colour. */
export enum Threat {
  /** Enough to make the cell worth a look. */
  PROMISE = 1,
  OPEN_THREE = 2,
  DOUBLE_THREE = 4,
  FOUR = 8,
  /** A four, and something on another line that may carry the attack on. */
  FOUR_AND_MORE = 16,
  FOUR_THREE = 32,
  /** Two cells that complete a row: an open four, or two fours. */
  DOUBLE_FOUR = 64,
  FIVE = 128,
}

/** The ways to choose four of the 15 shapes. Crossing 0 stands for all that lack a two. */
export const CROSSINGS = 3060;
export const THREATS_SHIFT = 16;

/** The cells that would complete a row after this shape is made, up to two. @inline */
export function foursIn(shape: i32): i32 {
  return i32(shape >= Shape.FOUR) + i32(shape >= Shape.OPEN_FOUR);
}

function threatsOf(best: Shape, second: Shape): i32 {
  if (best == Shape.FIVE) return Threat.FIVE | Threat.PROMISE;
  let threats = best >= Shape.OPEN_TWO || second >= Shape.TWO ? Threat.PROMISE : 0;
  if (best >= Shape.FOUR) {
    threats |= Threat.FOUR;
    if (second >= Shape.OPEN_TWO) threats |= Threat.FOUR_AND_MORE;
    if (foursIn(best) + foursIn(second) > 1) threats |= Threat.DOUBLE_FOUR;
    else if (second >= Shape.OPEN_THREE) threats |= Threat.FOUR_THREE;
  } else if (best >= Shape.OPEN_THREE) {
    threats |= Threat.OPEN_THREE;
    if (second >= Shape.OPEN_THREE) threats |= Threat.DOUBLE_THREE;
  }
  return threats;
}

/** Enters the shapes in every order that follows from those `placed` so far. */
function enter(table: Span<u32>, placed: i32, rest: i32, count: i32, entry: u32): void {
  if (count == 0) table[placed] = entry;
  for (let index = 0; index < count; index++) {
    const below = (1 << (4 * index)) - 1;
    const others = (rest & below) | ((rest >> 4) & ~below);
    enter(table, (placed << 4) | ((rest >> (4 * index)) & 15), others, count - 1, entry);
  }
}

export function createCrossings(arena: Arena): Span<u32> {
  const table = arena.span<u32>(1 << 16);
  let crossing = 0;
  for (let a = 0; a <= Shape.FIVE; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) {
        for (let d = 0; d <= c; d++, crossing++) {
          const entry = a < Shape.TWO ? 0 : crossing | (threatsOf(a, b) << THREATS_SHIFT);
          enter(table, 0, (a << 12) | (b << 8) | (c << 4) | d, 4, entry);
        }
      }
    }
  }
  return table;
}
