// What a stone on an empty cell would make along one line, for either colour.
//
// A line is a 64-bit word of two bits a cell: 0 empty, 1 black, 2 white, 3 beyond the edge. To one
// colour, each side of a cell is an arm: a bit for each cell up to the first obstacle, set where it
// has a stone, nearest cell lowest, and a 1 above them. Two arms give the shape.
//
//      O . X X [ ] . X . .       to X, the left arm is 1011 and the right arm 10010
//
// The names are those of five in a row. With another row, a "four" lacks one stone, a "three" two.
import { Arena, Span } from '../../common/arena';

/** Each shape is defined by the best that one more stone can make of it, and in how many ways. */
export enum Shape {
  DEAD,
  ONE,
  OPEN_ONE,
  TWO,
  LONG_TWO,
  OPEN_TWO,
  WIDE_TWO,
  FREE_TWO,
  THREE,
  LONG_THREE,
  OPEN_THREE,
  FREE_THREE,
  FOUR,
  OPEN_FOUR,
  FIVE,
}

/** How far a cell can matter: under the exact rule, to the cell beyond a row of six. */
export const MAX_REACH = 6;
const ARM_BITS = MAX_REACH + 1;
const WHITE_SHIFT = 16;

/** The arm of `colour` in `reach` cells of a line, whose nearest cell is lowest or highest. */
function armOf(cells: i32, reach: i32, colour: i32, nearestHighest: bool): i32 {
  let arm = 0;
  let length = 0;
  for (; length < reach; length++) {
    const content = (cells >> (2 * (nearestHighest ? reach - 1 - length : length))) & 3;
    if (content == colour + 1) arm |= 1 << length;
    else if (content) break;
  }
  return arm | (1 << length);
}

/** The bits of an arm that stand for cells. */
function cellsOf(arm: i32): i32 {
  return (1 << (31 - clz(arm))) - 1;
}

/** The weakest shape of the same kind. */
function kindOf(shape: Shape): Shape {
  if (shape >= Shape.FOUR) return shape;
  if (shape >= Shape.THREE) return shape >= Shape.OPEN_THREE ? Shape.OPEN_THREE : Shape.THREE;
  if (shape >= Shape.TWO) return shape >= Shape.OPEN_TWO ? Shape.OPEN_TWO : Shape.TWO;
  return shape;
}

/** The shape that one more stone turns into the kind `best`, on any of `ways` cells. */
function shapeBefore(best: Shape, ways: i32): Shape {
  if (best == Shape.FIVE) return ways > 1 ? Shape.OPEN_FOUR : Shape.FOUR;
  if (best == Shape.OPEN_FOUR) return ways > 1 ? Shape.FREE_THREE : Shape.OPEN_THREE;
  if (best == Shape.FOUR) return ways > 2 ? Shape.LONG_THREE : Shape.THREE;
  if (best == Shape.OPEN_THREE) return min(Shape.OPEN_TWO + max(ways - 2, 0), Shape.FREE_TWO);
  if (best == Shape.THREE) return ways > 3 ? Shape.LONG_TWO : Shape.TWO;
  if (best == Shape.OPEN_TWO) return Shape.OPEN_ONE;
  return best == Shape.DEAD ? Shape.DEAD : Shape.ONE;
}

@unmanaged
export class Shapes {
  /** The cells on each side that a shape depends on. */
  reach: i32;
  /** Both colours' arms, by the cells before and after: together they index `byArms`. */
  private before: Span<u32>;
  private after: Span<u32>;
  private byArms: Span<u8>;

  static create(arena: Arena, row: i32, exact: bool): Shapes {
    const shapes = arena.make<Shapes>();
    const reach = row - 1 + i32(exact);
    shapes.reach = reach;
    shapes.before = arena.span<u32>(1 << (2 * reach));
    shapes.after = arena.span<u32>(1 << (2 * reach));
    shapes.byArms = arena.span<u8>(1 << (2 * ARM_BITS));
    for (let cells = 0; cells < shapes.before.length; cells++) {
      for (let colour = 0; colour < 2; colour++) {
        const shift = colour * WHITE_SHIFT;
        shapes.before[cells] |= armOf(cells, reach, colour, true) << (ARM_BITS + shift);
        shapes.after[cells] |= armOf(cells, reach, colour, false) << shift;
      }
    }
    // An arm with one more stone is a greater number, so its shapes are known by then.
    for (let left = (2 << reach) - 1; left > 0; left--) {
      for (let right = (2 << reach) - 1; right > 0; right--) {
        shapes.byArms[(left << ARM_BITS) | right] = u8(shapes.classify(left, right, row, exact));
      }
    }
    return shapes;
  }

  /** Black's shape at the cell whose bits begin at `bit`, and 16 bits above it White's. */
  @inline at(line: u64, bit: i32): u32 {
    const bits = 2 * this.reach;
    const mask = (1 << bits) - 1;
    const arms =
      this.before[i32(line >> u64(bit - bits)) & mask] |
      this.after[i32(line >> u64(bit + 2)) & mask];
    return u32(this.byArms[arms & 0xffff]) | (u32(this.byArms[arms >> WHITE_SHIFT]) << WHITE_SHIFT);
  }

  private classify(left: i32, right: i32, row: i32, exact: bool): Shape {
    const run = 1 + ctz(~(left & cellsOf(left))) + ctz(~(right & cellsOf(right)));
    if (run >= row) return exact && run > row ? Shape.DEAD : Shape.FIVE;
    const arms = (left << ARM_BITS) | right;
    let best = Shape.DEAD;
    let ways = 0;
    for (
      let gaps = ((cellsOf(left) << ARM_BITS) | cellsOf(right)) & ~arms;
      gaps;
      gaps &= gaps - 1
    ) {
      const kind = kindOf(this.byArms[arms | (gaps & -gaps)]);
      if (kind > best) ways = 0;
      if (kind >= best) ways++;
      best = max(best, kind);
    }
    return shapeBefore(best, ways);
  }
}
