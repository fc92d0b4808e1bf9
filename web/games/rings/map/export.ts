// A whole slice as a file.
import { formatRules } from '../../../../src/games/rings/rules/rules.js';
import { download } from '../../../ui/download.js';
import { nameRules, SCALE, type Colouring } from '../colouring.js';
import { PILE_LETTERS } from '../view.js';
import { sliceCsv } from './csv.js';
import { clamp, Frame, WHOLE } from './frame.js';
import { nameFilter, paintCells, type Picture } from './paint.js';
import type { Slice } from './slice.js';

const PLOT_PIXELS = 1000;
const MARGIN = 64;
const LEGEND_WIDTH = 330;
const LEGEND_LINE = 28;
const INK = '#24262a';

/** `rings-c6.csv`, or `rings-c6-misere-difference-only-WL.csv`. */
function fileName({ slice, colouring, only }: Picture, extension: string): string {
  const words = [
    `rings ${PILE_LETTERS[slice.axis]}${slice.level}`,
    formatRules(colouring.table.rules),
    colouring.other && 'difference',
    only !== null && `only ${colouring.label(only)}`,
  ];
  return `${words.filter(Boolean).join(' ').replaceAll('/', '_').replace(/[ =]/g, '-')}.${extension}`;
}

export function exportCsv(picture: Picture): void {
  download(fileName(picture, 'csv'), sliceCsv(picture));
}

function drawAxes(context: CanvasRenderingContext2D, slice: Slice, frame: Frame): void {
  const { width, height } = frame;
  context.textAlign = 'center';
  for (const x of frame.x.ticks()) context.fillText(`${x}`, frame.x.toPixel(x + 0.5), height + 16);
  context.fillText(PILE_LETTERS[slice.xPile], width / 2, height + 42);
  context.textAlign = 'right';
  for (const y of frame.y.ticks()) context.fillText(`${y}`, -8, frame.toPoint(0, y + 0.5)[1]);
  context.fillText(PILE_LETTERS[slice.yPile], -48, height / 2);
}

function drawLegend(
  context: CanvasRenderingContext2D,
  { names, colours }: Colouring,
  left: number,
): void {
  const steps = Math.min(SCALE.length, colours.length) - 1;
  const samples = Array.from({ length: steps + 1 }, (_, step) =>
    Math.round((step * (colours.length - 1)) / (steps || 1)),
  );
  context.textAlign = 'left';
  for (const [line, value] of (names ? [...names.keys()] : samples).entries()) {
    context.fillStyle = colours[value];
    context.fillRect(left, line * LEGEND_LINE, 18, 18);
    context.fillStyle = INK;
    context.fillText(names?.[value] ?? `${value} plies`, left + 28, line * LEGEND_LINE + 10);
  }
}

/** On white, with a title, axes and the legend, and every cell a whole number of pixels. */
export function exportPng(picture: Picture): void {
  const { slice, colouring } = picture;
  const [width, height] = [slice.columns, slice.rows].map(
    (cells) => cells * clamp(Math.round(PLOT_PIXELS / cells), 1, PLOT_PIXELS),
  );
  const canvas = Object.assign(document.createElement('canvas'), {
    width: MARGIN + width + LEGEND_WIDTH,
    height: height + 2 * MARGIN,
  });
  const context = canvas.getContext('2d')!;
  const frame = new Frame(slice, width, height, WHOLE);
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(MARGIN, MARGIN);
  paintCells(context, picture, frame);

  const { fontFamily } = getComputedStyle(document.body);
  Object.assign(context, { fillStyle: INK, textAlign: 'left', textBaseline: 'middle' });
  context.font = `600 20px ${fontFamily}`;
  const title = `Rings, ${nameRules(colouring.table.rules)}: ${colouring.title} at ${slice.title}`;
  context.fillText(
    [title, nameFilter(picture)].filter(Boolean).join(', '),
    0,
    -MARGIN / 2,
    width + LEGEND_WIDTH - 16,
  );
  context.font = `16px ${fontFamily}`;
  drawAxes(context, slice, frame);
  drawLegend(context, colouring, width + 24);
  canvas.toBlob((blob) => blob && download(fileName(picture, 'png'), blob));
}
