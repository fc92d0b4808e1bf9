// Where things stand in the picture of a Hex board, however it is turned.
import type { Size } from '../../../src/games/hex/rules/board.js';
import type { Point } from '../../analysis/components/board-element.js';

/** From a hexagon's centre to a corner. */
export const RADIUS = 20;
/** Between the centres of two neighbours. */
const PITCH = RADIUS * Math.sqrt(3);
/** In cells, from the outermost centres to the rim of the coloured edges. */
const RIM = 1.42;
/** In cells, how far before a corner the rim begins to curve. */
const ROUNDING = { acute: 1.7, obtuse: 0.6 };
const PADDING = 3;

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ');
}

/** At angle 0 the board lies flat, with a1 at the top left; at −30 it is a diamond. */
export class Geometry {
  readonly centres: readonly Point[];
  private readonly radians: number;

  constructor(
    readonly size: Size,
    readonly degrees: number,
  ) {
    const { columns, rows } = size;
    this.radians = (degrees * Math.PI) / 180;
    this.centres = Array.from({ length: columns * rows }, (_, cell) =>
      this.at(cell % columns, Math.floor(cell / columns)),
    );
  }

  /** Any place on or around the board, in columns and rows from a1. */
  at(column: number, row: number): Point {
    const [x, y] = [(column + row / 2) * PITCH, row * 1.5 * RADIUS];
    const [cos, sin] = [Math.cos(this.radians), Math.sin(this.radians)];
    return { x: round(x * cos - y * sin), y: round(x * sin + y * cos) };
  }

  /** The corners of a cell, as the `points` of a polygon. */
  hexagon(cell: number, radius = RADIUS): string {
    const { x, y } = this.centres[cell];
    const corners = Array.from({ length: 6 }, (_, corner) => {
      const angle = this.radians + ((corner + 0.5) * Math.PI) / 3;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
    return pointList(corners);
  }

  /** The four corners, clockwise from a1, `margin` cells outside the corner cells. */
  corners(margin = RIM): Point[] {
    const [right, bottom] = [this.size.columns - 1 + margin, this.size.rows - 1 + margin];
    const near = -margin;
    return [
      this.at(near, near),
      this.at(right, near),
      this.at(right, bottom),
      this.at(near, bottom),
    ];
  }

  /** The board's rounded outline, as a path. */
  get outline(): string {
    const curves = this.curves.map(
      ([from, corner, to]) => `${pointList([from])} Q${pointList([corner, to])}`,
    );
    return `M${curves.join(' L')} Z`;
  }

  get viewBox(): string {
    const points = this.curves.flatMap(([from, corner, to]) =>
      [0, 0.25, 0.5, 0.75, 1].map((t) => {
        const mix = (axis: keyof Point): number =>
          (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * corner[axis] + t ** 2 * to[axis];
        return { x: mix('x'), y: mix('y') };
      }),
    );
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
    const [right, bottom] = [Math.max(...xs) + PADDING, Math.max(...ys) + PADDING];
    return [left, top, right - left, bottom - top].map(round).join(' ');
  }

  /** Each corner's quadratic curve: its start, its control point and its end. */
  private get curves(): Point[][] {
    const corners = this.corners();
    return corners.map((corner, index) => {
      const reach = PITCH * (index % 2 === 0 ? ROUNDING.acute : ROUNDING.obtuse);
      const towards = ({ x, y }: Point): Point => {
        const share = Math.min(0.5, reach / Math.hypot(x - corner.x, y - corner.y));
        return { x: corner.x + (x - corner.x) * share, y: corner.y + (y - corner.y) * share };
      };
      return [towards(corners[(index + 3) % 4]), corner, towards(corners[(index + 1) % 4])];
    });
  }
}
