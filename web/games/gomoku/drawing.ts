// The picture of a board of five in a row. Stones stand on the crossings of its lines.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Side } from '../../../src/game/game.js';
import { BLACK, cellIndex, cellName, EMPTY } from '../../../src/games/gomoku/rules/position.js';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { winningRows } from '../../../src/games/gomoku/rules/rows.js';
import type { Threat } from '../../../src/games/gomoku/rules/threats.js';
import type { Point } from '../../analysis/components/board-element.js';
import { INK, label } from '../../analysis/drawing.js';
import { BLACK_PIECE, WHITE_PIECE, type Scene } from '../../analysis/view.js';
import { TINTS, type Mark, type Overlay } from './overlays.js';

/** The distance between two lines. */
export const PITCH = 40;
export const STONE_RADIUS = 18.5;
const MARK_RADIUS = 16;
const WOOD = '#e8cf9f';
const GRID = '#8a6f3f';
const GOLD = '#f2b01e';
const LEAST_SIZE_WITH_STARS = 9;

export const STONES = {
  first: { fill: BLACK_PIECE, ink: '#f3f1ea', rim: '#0e0f11' },
  second: { fill: WHITE_PIECE, ink: '#33353a', rim: '#7d7666' },
};

/** Lettering grows less than the cells do on a small board. */
function letterSize(size: number): number {
  return Math.min(16, 3 + size);
}

/** From the outermost line to the edge of the wood. */
function marginOf(size: number): number {
  return PITCH / 2 + 1.5 * letterSize(size);
}

export function viewBoxOf(size: number): string {
  const side = (size - 1) * PITCH + 2 * marginOf(size);
  return `0 0 ${side} ${side}`;
}

export function centresOf(size: number, flipped: boolean): Point[] {
  const place = (line: number): number =>
    marginOf(size) + PITCH * (flipped ? size - 1 - line : line);
  return Array.from({ length: size * size }, (_, cell) => ({
    x: place(cell % size),
    y: place(Math.floor(cell / size)),
  }));
}

export function sideAt({ cells }: GomokuPosition, cell: number): Side | null {
  if (cells[cell] === EMPTY) return null;
  return cells[cell] === BLACK ? 'first' : 'second';
}

export function drawEmptyBoard(
  size: number,
  centres: readonly Point[],
  coordinates: boolean,
): SVGTemplateResult {
  const [near, far] = [marginOf(size), marginOf(size) + (size - 1) * PITCH];
  const diagonal = Array.from({ length: size }, (_, line) => centres[line * (size + 1)]);
  const lines = diagonal.map(({ x, y }) => `M${x} ${near}V${far}M${near} ${y}H${far}`);
  const inset = size > 11 ? 3 : 2;
  const corners = [inset, size - 1 - inset].flatMap((row) => [
    row * size + inset,
    (row + 1) * size - 1 - inset,
  ]);
  const stars =
    size < LEAST_SIZE_WITH_STARS ? [] : [...corners, ...(size % 2 ? [(size * size) >> 1] : [])];
  const edge = 0.85 * letterSize(size);
  const names = diagonal.flatMap(({ x, y }, line) => [
    label({ x, y: edge }, cellName(size, line)[0]),
    label({ x: edge, y }, String(line + 1)),
  ]);
  return svg`<rect width=${near + far} height=${near + far} rx=${size * 0.7} fill=${WOOD} />
    <path d=${lines.join('')} stroke=${GRID} stroke-width=${Math.min(1.2, size / 9)} stroke-linecap="square" />
    <g fill=${GRID}>${stars.map((cell) => svg`<circle cx=${centres[cell].x} cy=${centres[cell].y} r="4" />`)}</g>
    <g fill="#54421f" font-size=${letterSize(size)}>${coordinates ? names : nothing}</g>`;
}

function drawStone({ x, y }: Point, side: Side, text: string | undefined): SVGTemplateResult {
  const { fill, ink, rim } = STONES[side];
  return svg`<circle cx=${x} cy=${y + 1.4} r=${STONE_RADIUS} fill="#000" opacity="0.2" />
    <circle cx=${x} cy=${y} r=${STONE_RADIUS} fill=${fill} stroke=${rim} stroke-width="0.8" />
    <g fill=${ink}>${text ? label({ x, y }, text) : nothing}</g>`;
}

function drawStones(
  scene: Scene<GomokuPosition>,
  centres: readonly Point[],
  numbered: boolean,
): unknown[] {
  const { position, line, previewed } = scene;
  const cellsOf = (nodes: typeof line): number[] =>
    nodes.flatMap(({ move }) => (move ? cellIndex(position.size, move) : []));
  const counted = cellsOf(previewed > 0 ? line.slice(-previewed) : numbered ? line : []);
  const [last] = previewed > 0 || scene.editing ? [] : cellsOf(line.slice(-1));
  return centres.map((centre, cell) => {
    const side = sideAt(position, cell);
    if (!side) return nothing;
    const number = counted.lastIndexOf(cell) + 1;
    const ring = svg`<circle cx=${centre.x} cy=${centre.y} r=${number ? STONE_RADIUS : 7} fill="none"
      stroke=${number ? GOLD : STONES[side].ink} stroke-width="2.5" />`;
    return svg`<g opacity=${number && previewed > 0 ? 0.78 : 1}>
      ${drawStone(centre, side, number ? String(number) : undefined)}${cell === last ? ring : nothing}
    </g>`;
  });
}

function pathAlong(cells: readonly number[], centres: readonly Point[]): string {
  const [from, to] = [centres[Math.min(...cells)], centres[Math.max(...cells)]];
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** A four's line is whole and a three's dotted, so that colour is not needed. */
export function drawThreatLine(kind: Threat['kind'], path: string): SVGTemplateResult {
  return svg`<g fill="none" stroke-linecap="round" stroke-dasharray=${kind === 'four' ? 'none' : '1 9'}>
    <path d=${path} stroke="#fff" stroke-width="7" /><path d=${path} stroke=${TINTS[kind]} stroke-width="5" />
  </g>`;
}

function drawThreat({ kind, stones, keys }: Threat, centres: readonly Point[]): SVGTemplateResult {
  const rings = keys.map(
    (cell) => svg`<circle cx=${centres[cell].x} cy=${centres[cell].y} r=${MARK_RADIUS + 1} />`,
  );
  return svg`${drawThreatLine(kind, pathAlong(stones, centres))}
    <g fill="none" stroke=${TINTS[kind]} stroke-width="2.5">${rings}</g>`;
}

function drawMark(centre: Point, { text, fill, side }: Mark): SVGTemplateResult {
  const ghost = side && STONES[side];
  return svg`<circle cx=${centre.x} cy=${centre.y} r=${side ? MARK_RADIUS - 3 : MARK_RADIUS}
      fill=${ghost?.fill ?? fill} stroke=${ghost?.rim ?? 'none'} opacity=${side ? 0.72 : 1} />
    <g fill=${ghost?.ink ?? INK} font-size=${side ? 15 : 17}>${label(centre, text)}</g>`;
}

export function drawPosition(
  scene: Scene<GomokuPosition>,
  centres: readonly Point[],
  { marks, threats }: Overlay,
  numbered: boolean,
): SVGTemplateResult {
  const won = winningRows(scene.position).map((row) => pathAlong(row, centres));
  return svg`<g font-size="17" font-weight="600">
    ${drawStones(scene, centres, numbered)}
    ${threats.map((threat) => drawThreat(threat, centres))}
    <path d=${won.join('')} stroke=${GOLD} stroke-width="5" stroke-linecap="round" opacity="0.9" />
    ${[...marks].map(([cell, mark]) => drawMark(centres[cell], mark))}
  </g>`;
}
