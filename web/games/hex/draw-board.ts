// The parts of a Hex board that do not change with the position.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { neighbours } from '../../../src/games/hex/rules/board.js';
import { cellName } from '../../../src/games/hex/rules/position.js';
import { label } from '../../analysis/drawing.js';
import { pointList, type Geometry } from './geometry.js';
import type { Look, Palette } from './look.js';

const LEAST_SIZE_WITH_STARS = 7;
/** In cells, from the outermost centres to the coordinates. */
const LABEL_DISTANCE = 0.98;

/** Each side's two edges in its colour. The cells cover the middle. */
function drawEdges(geometry: Geometry, { first, second }: Palette): SVGTemplateResult {
  const [outer, inner] = [geometry.corners(), geometry.corners(0)];
  const edge = (from: number): string =>
    pointList([outer[from], outer[from + 1], inner[from + 1], inner[from]]);
  return svg`
    <clipPath id="hex-outline"><path d=${geometry.outline} /></clipPath>
    <path d=${geometry.outline} fill=${second.colour} />
    <g clip-path="url(#hex-outline)" fill=${first.colour}>
      <polygon points=${edge(0)} /><polygon points=${edge(2)} />
    </g>
    <path d=${geometry.outline} fill="none" stroke="#8a877e" stroke-width="0.8" />`;
}

function drawCoordinates(geometry: Geometry, { first, second }: Palette): SVGTemplateResult {
  const { columns, rows } = geometry.size;
  const bothEnds = (length: number): number[] => [-LABEL_DISTANCE, length - 1 + LABEL_DISTANCE];
  const letters = Array.from({ length: columns }, (_, column) =>
    bothEnds(rows).map((row) => label(geometry.at(column, row), cellName(columns, column)[0])),
  );
  const numbers = Array.from({ length: rows }, (_, row) =>
    bothEnds(columns).map((column) => label(geometry.at(column, row), String(row + 1))),
  );
  return svg`<g font-size="11.5" font-weight="500">
    <g fill=${first.ink}>${letters}</g><g fill=${second.ink}>${numbers}</g>
  </g>`;
}

function drawStars(geometry: Geometry, { grid }: Palette): SVGTemplateResult[] {
  const { columns, rows } = geometry.size;
  if (Math.min(columns, rows) < LEAST_SIZE_WITH_STARS) return [];
  const inset = Math.min(columns, rows) > 9 ? 3 : 2;
  const stars = [inset, columns - 1 - inset].flatMap((column) =>
    [inset, rows - 1 - inset].map((row) => geometry.at(column, row)),
  );
  if (columns % 2 === 1 && rows % 2 === 1) stars.push(geometry.at(columns >> 1, rows >> 1));
  return stars.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="2.4" fill=${grid} />`);
}

/** An edge for each pair of cells that touch. */
function drawGraph({ size, centres }: Geometry, palette: Palette): SVGTemplateResult {
  const edges = centres.flatMap((centre, cell) =>
    neighbours(size, cell)
      .filter((other) => other > cell)
      .map((other) => `M${pointList([centre, centres[other]])}`),
  );
  return svg`<g stroke=${palette.grid} stroke-width="1.2" fill=${palette.cell}>
    <path d=${edges.join('')} />
  </g>`;
}

export function drawEmptyBoard(
  geometry: Geometry,
  palette: Palette,
  look: Look,
  asGraph: boolean,
): SVGTemplateResult {
  const cells = geometry.centres.map((_, cell) => `M${geometry.hexagon(cell)}Z`).join('');
  return svg`
    ${drawEdges(geometry, palette)}
    <path d=${cells} fill=${palette.cell} stroke=${asGraph ? palette.cell : palette.grid} />
    ${asGraph ? drawGraph(geometry, palette) : nothing}
    ${look.stars && !asGraph ? drawStars(geometry, palette) : nothing}
    ${look.coordinates ? drawCoordinates(geometry, palette) : nothing}`;
}
