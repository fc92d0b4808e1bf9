// Zoom and pan: which cells of a slice fall on which pixels. Cell x covers x to x + 1, and y runs up.

/** Zoom 1 shows the whole slice. `x` and `y` are the centre, in cells. */
export interface Camera {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

export const WHOLE: Camera = { zoom: 1, x: 0, y: 0 };

const LARGEST_CELL_PIXELS = 96;
const PIXELS_A_TICK = 44;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** One direction of a frame. Pixels count from the edge at which the cells are lowest. */
export class Span {
  /** The cell coordinate at pixel 0. */
  readonly start: number;

  constructor(
    readonly cells: number,
    readonly pixels: number,
    readonly cellPixels: number,
    centre: number,
  ) {
    this.start = clamp(centre - this.shown / 2, 0, cells - this.shown);
  }

  get shown(): number {
    return this.pixels / this.cellPixels;
  }

  get centre(): number {
    return this.start + this.shown / 2;
  }

  get first(): number {
    return this.cellAt(0.01);
  }

  get last(): number {
    return this.cellAt(this.pixels - 0.01);
  }

  toPixel(cell: number): number {
    return (cell - this.start) * this.cellPixels;
  }

  cellAt(pixel: number): number {
    return clamp(Math.floor(this.start + pixel / this.cellPixels), 0, this.cells - 1);
  }

  /** The centre that is nearest to this one and shows all of `cell`. */
  centreShowing(cell: number): number {
    return clamp(this.centre, cell + 1 - this.shown / 2, cell + this.shown / 2);
  }

  /** Round cells to label, whose middles are in view. */
  ticks(): number[] {
    const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
    const step = steps.find((each) => each * this.cellPixels >= PIXELS_A_TICK) ?? 5000;
    const ticks = [];
    for (let cell = Math.ceil(this.first / step) * step; cell <= this.last; cell += step) {
      const pixel = this.toPixel(cell + 0.5);
      if (pixel >= 0 && pixel <= this.pixels) ticks.push(cell);
    }
    return ticks;
  }
}

/** A slice always fills its frame: a long one has stretched cells, which zooming makes square. */
export class Frame {
  readonly x: Span;
  readonly y: Span;
  readonly zoom: number;
  readonly mostZoom: number;

  constructor(
    private readonly slice: { readonly columns: number; readonly rows: number },
    readonly width: number,
    readonly height: number,
    camera: Camera,
  ) {
    const [across, up] = [width / slice.columns, height / slice.rows];
    this.mostZoom = Math.max(1, LARGEST_CELL_PIXELS / Math.min(across, up));
    this.zoom = clamp(camera.zoom, 1, this.mostZoom);
    const side = this.zoom * Math.min(across, up);
    this.x = new Span(slice.columns, width, Math.max(across, side), camera.x);
    this.y = new Span(slice.rows, height, Math.max(up, side), camera.y);
  }

  get camera(): Camera {
    return { zoom: this.zoom, x: this.x.centre, y: this.y.centre };
  }

  /** The shorter side of a cell. */
  get cellPixels(): number {
    return Math.min(this.x.cellPixels, this.y.cellPixels);
  }

  /** A point in cells, as pixels from the top left. */
  toPoint(x: number, y: number): [number, number] {
    return [this.x.toPixel(x), this.height - this.y.toPixel(y)];
  }

  cellAt(left: number, top: number): [number, number] {
    return [this.x.cellAt(left), this.y.cellAt(this.height - top)];
  }

  /** Zooms by `factor` while what was at one point of the screen moves to another. */
  moved(factor: number, from: readonly number[], to = from): Camera {
    const next = this.with({ ...this.camera, zoom: this.zoom * factor });
    const centre = (old: Span, now: Span, before: number, after: number): number =>
      old.start + before / old.cellPixels + (now.pixels / 2 - after) / now.cellPixels;
    return this.with({
      zoom: next.zoom,
      x: centre(this.x, next.x, from[0], to[0]),
      y: centre(this.y, next.y, this.height - from[1], this.height - to[1]),
    }).camera;
  }

  private with(camera: Camera): Frame {
    return new Frame(this.slice, this.width, this.height, camera);
  }
}
