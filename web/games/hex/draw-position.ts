// The stones on a Hex board, and the overlays around them.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Side } from '../../../src/game/game.js';
import { winningChain } from '../../../src/games/hex/rules/board.js';
import {
  BLACK,
  cellIndex,
  EMPTY,
  SWAP_PIECES,
  type HexPosition,
} from '../../../src/games/hex/rules/position.js';
import type { Endpoint } from '../../../src/games/hex/tasks.js';
import type { Point } from '../../analysis/components/board-element.js';
import { INK, label } from '../../analysis/drawing.js';
import type { Scene } from '../../analysis/view.js';
import { pointList, RADIUS, type Geometry } from './geometry.js';
import type { Colours, Look, Palette } from './look.js';
import type { Link, Mark, Overlay, Sign } from './marks.js';
import { shortestPath } from './shortest-path.js';

export const STONE_RADIUS = 14.2;
const GRAPH_STONE_RADIUS = 10.5;
const VERTEX_RADIUS = 9;
const OWNER_HALF_SIDE = 11;
const CHAIN_COLOUR = '#f2b01e';
const STROKE_COLOUR = '#c2410c';
const WEIGHTS = { strong: 750, usual: 550, faint: 400 };
/** In cells, from the outermost centres to where a line meets an edge. */
const EDGE_DISTANCE = 0.62;

/** Each is a path around the origin. They differ in shape, so that colour is not needed. */
export const SIGN_SHAPES: Readonly<Record<Sign, string>> = {
  dead: 'M-5-3.5-3.5-5 0-1.5 3.5-5 5-3.5 1.5 0 5 3.5 3.5 5 0 1.5-3.5 5-5 3.5-1.5 0Z',
  captured: 'M-4.5-4.5h9v9h-9Z',
  dominated: 'M-5-1.2h10v2.4h-10Z',
  carrier: 'M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  key: 'M0-7 7 0 0 7-7 0Z',
  circle: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0',
  triangle: 'M0-7 6.5 4.5H-6.5Z',
  square: 'M-6-6h12v12h-12ZM-4-4v8h8v-8Z',
};

export interface Canvas {
  readonly geometry: Geometry;
  readonly palette: Palette;
  readonly look: Look;
}

export function cellOfMove(
  { columns, rows }: Geometry['size'],
  move: string | null,
): number | null {
  const [, letter, row] = /^([a-z])([1-9]\d*)$/.exec(move ?? '') ?? [];
  if (!letter || cellIndex(columns, `${letter}1`) >= columns || Number(row) > rows) return null;
  return cellIndex(columns, letter + row);
}

export function sideAt({ cells }: HexPosition, cell: number): Side | null {
  if (cells[cell] === EMPTY) return null;
  return cells[cell] === BLACK ? 'first' : 'second';
}

/** All the marks of each cell in one, with their notes joined. */
export function mergeMarks(size: Geometry['size'], marks: readonly Mark[]): Map<number, Mark> {
  const merged = new Map<number, Mark>();
  for (const mark of marks) {
    const cell = cellOfMove(size, mark.cell);
    if (cell === null) continue;
    const before = merged.get(cell);
    const note = [before?.note, mark.note].filter(Boolean).join(', ');
    merged.set(cell, { ...before, ...mark, note });
  }
  return merged;
}

function drawStone({ x, y }: Point, colours: Colours, radius: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <circle cy="1.2" r=${radius + 0.3} fill="#000" opacity="0.22" />
    <circle r=${radius} fill=${colours.colour} stroke=${colours.rim} stroke-width="0.7" />
    <circle r=${radius} fill="url(#hex-shine)" />
    ${colours.ringed ? svg`<circle r=${radius - 2.8} fill="none" stroke=${colours.ink} />` : nothing}
  </g>`;
}

/** What is written on each stone: its move's number, or its place in a preview. */
function stoneNumbers(
  { position, line, previewed }: Scene<HexPosition>,
  all: boolean,
): Map<number, string> {
  const numbers = new Map<number, string>();
  const shown = previewed > 0 ? line.slice(-previewed) : all ? line : [];
  for (const [index, node] of shown.filter(({ move }) => move !== null).entries()) {
    const swapped = node.move === SWAP_PIECES && node.position.cells.findIndex(Boolean);
    if (swapped !== false) numbers.set(swapped, 'S');
    const cell = cellOfMove(position, node.move);
    if (cell !== null) numbers.set(cell, String(index + 1));
  }
  return numbers;
}

function drawStones(scene: Scene<HexPosition>, canvas: Canvas, radius: number): unknown[] {
  const { position, line, previewed } = scene;
  const numbers = stoneNumbers(scene, canvas.look.numbers);
  const last = previewed > 0 ? null : cellOfMove(position, line.at(-1)?.move ?? null);
  return canvas.geometry.centres.map((centre, cell) => {
    const side = sideAt(position, cell);
    if (!side) return nothing;
    const colours = canvas.palette[side];
    const number = numbers.get(cell);
    const ring = svg`<circle cx=${centre.x} cy=${centre.y} r=${number ? radius : 5}
      fill="none" stroke=${number ? CHAIN_COLOUR : colours.ink} stroke-width="2" />`;
    return svg`<g opacity=${number && previewed > 0 ? 0.78 : 1} fill=${colours.ink}>
      ${drawStone(centre, colours, radius)}
      ${number ? label(centre, number) : nothing}${cell === last ? ring : nothing}
    </g>`;
  });
}

function drawTint(cell: number, { fill, outline }: Mark, { geometry }: Canvas): unknown {
  if (!fill && !outline) return nothing;
  return svg`<polygon points=${geometry.hexagon(cell, RADIUS - (outline ? 2.6 : 0.6))}
    fill=${fill ?? 'none'} stroke=${outline ?? 'none'} stroke-width="2" stroke-linejoin="round" />`;
}

function drawOwner(cell: number, { owner, text }: Mark, { geometry, palette }: Canvas): unknown {
  if (!owner) return nothing;
  const { x, y } = geometry.centres[cell];
  const { colour, rim } = palette[owner.side];
  const half = OWNER_HALF_SIDE * Math.sqrt(owner.lead);
  return svg`<rect x=${x - half} y=${y - half} width=${2 * half} height=${2 * half} rx="1.5"
    fill=${colour} stroke=${rim} stroke-width="0.5" opacity=${text ? 0.3 : 0.85} />`;
}

function drawMark(cell: number, mark: Mark, canvas: Canvas, stone: Side | null): SVGTemplateResult {
  const { text, sign, side, weight } = mark;
  const { x, y } = canvas.geometry.centres[cell];
  const ink = stone ? canvas.palette[stone].ink : INK;
  // A sign gives way to text, and moves under it.
  const place = text ? `translate(${x} ${y + 10}) scale(0.6)` : `translate(${x} ${y})`;
  const shape = sign
    ? svg`<path d=${SIGN_SHAPES[sign]} transform=${place} stroke=${side ? INK : 'none'}
        stroke-width="0.7" fill=${side ? canvas.palette[side].colour : ink}
        opacity=${side ? 1 : 0.6} />`
    : nothing;
  return svg`<g fill=${ink} fill-opacity=${weight === 'faint' ? 0.62 : 1}
    font-size=${weight === 'faint' ? 9.5 : 12.5} font-weight=${WEIGHTS[weight ?? 'usual']}>
    ${text ? label({ x, y }, text) : nothing}</g>${shape}`;
}

/** Where a line from `other` ends: at a cell, or at the nearest point of an edge. */
function pointOf(end: Endpoint, other: Endpoint, geometry: Geometry): Point {
  const { columns, rows } = geometry.size;
  const cell = cellOfMove(geometry.size, end);
  if (cell !== null) return geometry.centres[cell];
  const from = cellOfMove(geometry.size, other) ?? (rows >> 1) * columns + (columns >> 1);
  const [column, row] = [from % columns, Math.floor(from / columns)];
  const within = (value: number, length: number): number =>
    Math.min(length - 1, Math.max(0, value));
  const edgeOf = (length: number, isFirst: boolean): number =>
    isFirst ? -EDGE_DISTANCE : length - 1 + EDGE_DISTANCE;
  if (end === 'north' || end === 'south') {
    const edge = edgeOf(rows, end === 'north');
    return geometry.at(within(column + (row - edge) / 2, columns), edge);
  }
  const edge = edgeOf(columns, end === 'west');
  return geometry.at(edge, within(row + (column - edge) / 2, rows));
}

/** The second side's lines are dashed. */
function drawLine(points: readonly Point[], side: Side, { palette }: Canvas): SVGTemplateResult {
  const list = pointList(points);
  return svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round"
    stroke-dasharray=${side === 'second' ? '5 6' : 'none'}>
    <polyline points=${list} stroke=${palette[side].rim} stroke-width="4.2" />
    <polyline points=${list} stroke=${palette[side].colour} stroke-width="2.8" />
  </g>`;
}

/** A line that a record draws from cell to cell. */
function drawStroke({ from, to, arrow }: Link, { geometry }: Canvas): unknown {
  const cells = [from, to].map((end) => cellOfMove(geometry.size, end));
  if (cells[0] === null || cells[1] === null) return nothing;
  const [start, end] = [geometry.centres[cells[0]], geometry.centres[cells[1]]];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const head = svg`<path d="M-9-6 0 0-9 6" transform="translate(${end.x} ${end.y}) rotate(${degrees})" />`;
  return svg`<g class="stroke" fill="none" stroke=${STROKE_COLOUR} stroke-width="2.8"
    stroke-linecap="round" stroke-linejoin="round">
    <polyline points=${pointList([start, end])} />${arrow ? head : nothing}
  </g>`;
}

function drawLink({ side, from, to }: Link, canvas: Canvas): unknown {
  if (!side) return nothing;
  const ends = [pointOf(from, to, canvas.geometry), pointOf(to, from, canvas.geometry)];
  return drawLine(ends, side, canvas);
}

/** The centres of a way across the board, and a step beyond each end onto the edges. */
function edgeToEdge(cells: readonly number[], side: Side, geometry: Geometry): Point[] {
  const step =
    side === 'first' ? geometry.at(-0.3, EDGE_DISTANCE) : geometry.at(EDGE_DISTANCE, -0.3);
  const points = cells.map((cell) => geometry.centres[cell]);
  const beyond = ({ x, y }: Point, sign: number): Point => ({
    x: x + sign * step.x,
    y: y + sign * step.y,
  });
  return [beyond(points[0], -1), ...points, beyond(points[points.length - 1], 1)];
}

function drawShortestPaths(position: HexPosition, canvas: Canvas): unknown[] {
  return (['first', 'second'] as const).map((side) => {
    const path = shortestPath(position, side);
    return path ? drawLine(edgeToEdge(path.cells, side, canvas.geometry), side, canvas) : nothing;
  });
}

/** Over the paths, so that what is written on a vertex can be read. */
function drawVertices(marks: ReadonlyMap<number, Mark>, { geometry, palette }: Canvas): unknown[] {
  return geometry.centres.map(
    ({ x, y }, cell) => svg`<circle cx=${x} cy=${y} r=${VERTEX_RADIUS}
      fill=${marks.get(cell)?.fill ?? palette.cell} stroke=${palette.grid} stroke-width="1.2" />`,
  );
}

function drawWinningChain(position: HexPosition, { geometry }: Canvas): unknown {
  const chain = winningChain(position);
  if (!chain) return nothing;
  return svg`<polyline class="chain" points=${pointList(edgeToEdge(chain.cells, chain.side, geometry))}
    fill="none" stroke=${CHAIN_COLOUR} stroke-width="3.5" opacity="0.9"
    stroke-linecap="round" stroke-linejoin="round" />`;
}

export function drawPosition(
  scene: Scene<HexPosition>,
  { links, graph }: Overlay,
  marks: ReadonlyMap<number, Mark>,
  canvas: Canvas,
): SVGTemplateResult {
  const { position } = scene;
  return svg`
    <radialGradient id="hex-shine" cx="0.35" cy="0.28" r="0.7">
      <stop stop-color="#fff" stop-opacity="0.26" /><stop offset="0.6" stop-color="#fff" stop-opacity="0" />
      <stop offset="1" stop-opacity="0.1" />
    </radialGradient>
    ${[...marks].map(([cell, mark]) => [drawTint(cell, mark, canvas), drawOwner(cell, mark, canvas)])}
    ${links.map((link) => drawLink(link, canvas))}
    ${graph ? [drawShortestPaths(position, canvas), drawVertices(marks, canvas)] : nothing}
    <g font-size="12.5" font-weight="600">
      ${drawStones(scene, canvas, graph ? GRAPH_STONE_RADIUS : STONE_RADIUS)}
    </g>
    ${drawWinningChain(position, canvas)}
    ${links.filter(({ side }) => !side).map((link) => drawStroke(link, canvas))}
    ${[...marks].map(([cell, mark]) => drawMark(cell, mark, canvas, sideAt(position, cell)))}`;
}
