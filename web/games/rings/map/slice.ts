import { mapTriple, type Triple } from '../../../../src/games/rings/rules/rules.js';
import {
  indexOf,
  stridesOf,
  type Box,
  type Cell,
} from '../../../../src/games/rings/tables/table.js';
import { PILE_LETTERS } from '../view.js';

/** The cells of a box in which one pile is fixed. Of the others, the first runs along x. */
export class Slice {
  readonly xPile: number;
  readonly yPile: number;
  readonly columns: number;
  readonly rows: number;
  private readonly origin: number;
  private readonly strides: Triple<number>;

  constructor(
    readonly box: Box,
    readonly axis: number,
    /** The rings in the fixed pile. */
    readonly level: number,
  ) {
    [this.xPile, this.yPile] = [0, 1, 2].filter((pile) => pile !== axis);
    this.columns = box[this.xPile] + 1;
    this.rows = box[this.yPile] + 1;
    this.origin = indexOf(box, this.cellAt(0, 0));
    this.strides = stridesOf(box);
  }

  /** `c = 6`. */
  get title(): string {
    return `${PILE_LETTERS[this.axis]} = ${this.level}`;
  }

  cellAt(x: number, y: number): Cell {
    return mapTriple(this.box, (_, pile) => {
      if (pile === this.axis) return this.level;
      return pile === this.xPile ? x : y;
    });
  }

  indexAt(x: number, y: number): number {
    return this.origin + x * this.strides[this.xPile] + y * this.strides[this.yPile];
  }
}

/** The cell of the box that is nearest to `piles`. */
export function nearestCell(box: Box, piles: Triple<bigint | number>): Cell {
  return mapTriple(piles, (rings, pile) => Math.max(0, Math.min(Number(rings), box[pile])));
}
