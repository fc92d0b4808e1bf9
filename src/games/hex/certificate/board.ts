// The rules of Hex, as far as a certificate needs them: which points touch.
//
// A point is a cell or one of the winner's two edges, and a set of points is a bigint with a bit
// for each. The checker is this file, steps.ts and verify.ts. It imports nothing else of the game.

export type Colour = 'black' | 'white';
export type Point = number;
export type Points = bigint;

/** In columns and rows, once round a cell: each neighbour touches the next. */
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const EDGE_NAMES = { black: ['top', 'bottom'], white: ['left', 'right'] };
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The board as the winner sees it. */
export class Board {
  readonly cellCount: number;
  readonly edges: readonly [Point, Point];
  /** Stands for the loser's edges. It has no name, so it is in no set. */
  readonly outside: Point;
  readonly names: readonly string[];
  /** The set of each point alone. */
  readonly only: readonly Points[];
  /** The six points round each cell. */
  readonly rings: readonly (readonly Point[])[];

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly winner: Colour,
  ) {
    this.cellCount = columns * rows;
    this.edges = [this.cellCount, this.cellCount + 1];
    this.outside = this.cellCount + 2;
    const places = Array.from({ length: this.cellCount }, (_, cell) => ({
      column: cell % columns,
      row: Math.floor(cell / columns),
    }));
    const cellNames = places.map(({ column, row }) => `${LETTERS[column]}${row + 1}`);
    this.names = [...cellNames, ...EDGE_NAMES[winner]];
    this.only = Array.from({ length: this.outside + 1 }, (_, point) => 1n << BigInt(point));
    this.rings = places.map(({ column, row }) =>
      AROUND.map(([right, down]) => this.pointAt(column + right, row + down)),
    );
  }

  isCell(point: Point): boolean {
    return point < this.cellCount;
  }

  touch(a: Point, b: Point): boolean {
    if (this.isCell(a)) return this.rings[a].includes(b);
    return this.isCell(b) && this.rings[b].includes(a);
  }

  has(set: Points, point: Point): boolean {
    return (set & this.only[point]) !== 0n;
  }

  setOf(points: readonly Point[]): Points {
    let set = 0n;
    for (const point of points) set |= this.only[point];
    return set;
  }

  cellsIn(set: Points): Point[] {
    const cells = [];
    for (let cell = 0; cell < this.cellCount; cell++) if (this.has(set, cell)) cells.push(cell);
    return cells;
  }

  private pointAt(column: number, row: number): Point {
    const { columns, rows } = this;
    const [along, length, across, width] =
      this.winner === 'black' ? [row, rows, column, columns] : [column, columns, row, rows];
    if (along < 0) return this.edges[0];
    if (along >= length) return this.edges[1];
    return across < 0 || across >= width ? this.outside : row * columns + column;
  }
}
