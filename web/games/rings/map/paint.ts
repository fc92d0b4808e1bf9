// Paints the cells of a slice, for the screen and for a PNG alike.
import { channelsOf, type Colouring } from '../colouring.js';
import type { Frame } from './frame.js';
import type { Slice } from './slice.js';

/** Cells get borders, and then their values in writing, from these sizes in pixels. */
const BORDERS_FROM = 11;
const LABELS_FROM = 22;
const FADED_ALPHA = 28;

export interface Picture {
  readonly slice: Slice;
  readonly colouring: Colouring;
  /** The one value that is not faded, if any. */
  readonly only: number | null;
}

export function isShown({ only }: Picture, value: number): boolean {
  return only === null || value === only;
}

/** `only move code L`, or nothing where all cells are shown. */
export function nameFilter({ colouring, only }: Picture): string {
  return only === null ? '' : `only ${colouring.title} ${colouring.label(only)}`;
}

const palettes = new WeakMap<Colouring, Uint32Array>();

/** The colours as the words of an image. */
function paletteOf({ colouring, only }: Picture): Uint32Array {
  let palette = palettes.get(colouring);
  if (!palette) {
    const bytes = colouring.colours.flatMap((colour) => [...channelsOf(colour), 255]);
    palettes.set(colouring, (palette = new Uint32Array(Uint8Array.from(bytes).buffer)));
  }
  if (only === null) return palette;
  return palette.map((word, value) =>
    value === only ? word : (word & 0xffffff) | (FADED_ALPHA << 24),
  );
}

/** A pixel a cell, enlarged. With more cells than pixels it samples them, so its cost is bounded. */
function paintFill(context: CanvasRenderingContext2D, picture: Picture, frame: Frame): void {
  const { slice, colouring } = picture;
  const { x, y } = frame;
  const density = context.getTransform().a;
  const [stepX, stepY] = [x, y].map((span) => Math.max(1, 1 / (span.cellPixels * density)));
  const width = Math.ceil((x.last - x.first + 1) / stepX);
  const height = Math.ceil((y.last - y.first + 1) / stepY);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = paletteOf(picture);
  for (let row = 0, at = 0; row < height; row++) {
    const cellY = y.last - Math.floor(row * stepY);
    for (let column = 0; column < width; column++) {
      const index = slice.indexAt(x.first + Math.floor(column * stepX), cellY);
      pixels[at++] = palette[colouring.values(index)];
    }
  }
  const source = new OffscreenCanvas(width, height);
  source.getContext('2d')?.putImageData(image, 0, 0);
  const [left, top] = frame.toPoint(x.first, y.last + 1);
  const [right, bottom] = frame.toPoint(x.last + 1, y.first);
  context.imageSmoothingEnabled = false;
  context.drawImage(source, left, top, right - left, bottom - top);
}

function paintBorders(context: CanvasRenderingContext2D, frame: Frame): void {
  const { x, y, width, height } = frame;
  context.fillStyle = 'rgb(0 0 0 / 0.14)';
  for (let cell = x.first + 1; cell <= x.last; cell++) {
    context.fillRect(Math.round(x.toPixel(cell)), 0, 1, height);
  }
  for (let cell = y.first + 1; cell <= y.last; cell++) {
    context.fillRect(0, Math.round(height - y.toPixel(cell)), width, 1);
  }
}

function inkOn(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? '#16181a' : '#ffffff';
}

function paintLabels(context: CanvasRenderingContext2D, picture: Picture, frame: Frame): void {
  const { slice, colouring } = picture;
  context.font = `500 ${Math.min(frame.cellPixels * 0.42, 20)}px ${getComputedStyle(document.body).fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let y = frame.y.first; y <= frame.y.last; y++) {
    for (let x = frame.x.first; x <= frame.x.last; x++) {
      const value = colouring.values(slice.indexAt(x, y));
      if (!isShown(picture, value)) continue;
      const [left, top] = frame.toPoint(x + 0.5, y + 0.5);
      context.fillStyle = inkOn(colouring.colours[value]);
      context.fillText(colouring.label(value), left, top + 1, frame.x.cellPixels - 2);
    }
  }
}

export function paintCells(
  context: CanvasRenderingContext2D,
  picture: Picture,
  frame: Frame,
): void {
  paintFill(context, picture, frame);
  if (frame.cellPixels >= BORDERS_FROM) paintBorders(context, frame);
  if (frame.cellPixels >= LABELS_FROM) paintLabels(context, picture, frame);
}
