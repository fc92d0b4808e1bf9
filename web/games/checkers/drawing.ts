// The parts of a checkers board's picture.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { coordinatesOf, SQUARES, type Piece } from '../../../src/games/checkers/rules/board.js';
import { moveDetails } from '../../../src/games/checkers/rules/rules.js';
import type { Point } from '../../analysis/components/board-element.js';
import { label } from '../../analysis/drawing.js';
import { BLACK_PIECE, WHITE_PIECE, type Scene } from '../../analysis/view.js';

export const SQUARE = 100;
const SIDE = 8 * SQUARE;
export const VIEW_BOX = `0 0 ${SIDE} ${SIDE}`;
const PIECE_RADIUS = 38;

export const COLOURS = {
  light: '#f0e0c0',
  dark: '#a67b55',
  lastMove: '#d8c24e',
  selected: '#2f8a5b',
  capture: '#d92b1f',
  engine: '#1663c7',
  advice: '#0f8a4b',
};

const PIECES = {
  first: { face: BLACK_PIECE, edge: '#0c0d0f', groove: '#54575e', crown: '#efc65a' },
  second: { face: WHITE_PIECE, edge: '#a79e8a', groove: '#cbc3b0', crown: '#a9770f' },
};
const CROWN = 'M-16 8-19-11-8.5-3 0-16 8.5-3 19-11 16 8ZM-16 11h32v4h-32Z';

export function centreOf(square: number, flipped: boolean): Point {
  const { row, column } = coordinatesOf(square);
  const place = (index: number): number => ((flipped ? 7 - index : index) + 0.5) * SQUARE;
  return { x: place(column), y: place(row) };
}

export function drawSquare({ x, y }: Point, fill?: string, opacity = 1): SVGTemplateResult {
  return svg`<rect x=${x - SQUARE / 2} y=${y - SQUARE / 2} width=${SQUARE} height=${SQUARE}
    fill=${fill ?? nothing} opacity=${opacity} />`;
}

export function drawLastMove({ line, flipped }: Scene<unknown>): SVGTemplateResult[] {
  const move = line.at(-1)?.move;
  const squares = move ? moveDetails(move).path : [];
  return squares.map((square) => drawSquare(centreOf(square, flipped), COLOURS.lastMove, 0.55));
}

/** `tints` go over the squares, and are cut to the board's rounded corners with them. */
export function drawSquares(tints: unknown): SVGTemplateResult {
  return svg`
    <clipPath id="checkers-outline"><rect width=${SIDE} height=${SIDE} rx="10" /></clipPath>
    <g clip-path="url(#checkers-outline)" shape-rendering="crispEdges">
      <rect width=${SIDE} height=${SIDE} fill=${COLOURS.light} />
      ${SQUARES.map((square) => drawSquare(centreOf(square, false), COLOURS.dark))}
      ${tints}
    </g>`;
}

export function drawNumbers(flipped: boolean): SVGTemplateResult {
  const numbers = SQUARES.map((square) => {
    const { x, y } = centreOf(square, flipped);
    return label({ x: x - 45.5, y: y - 39 }, String(square));
  });
  return svg`<g class="numbers" font-size="14" font-weight="600" text-anchor="start" fill="#fff8ea">
    ${numbers}
  </g>`;
}

/** Around the origin. */
export function drawPiece({ side, king }: Piece): SVGTemplateResult {
  const { face, edge, groove, crown } = PIECES[side];
  return svg`
    <circle cy="5" r=${PIECE_RADIUS + 1} fill="#000" opacity="0.2" />
    <circle cy="2.5" r=${PIECE_RADIUS} fill=${edge} />
    <g transform="translate(0 -1.5)">
      <circle r=${PIECE_RADIUS} fill=${face} stroke=${edge} stroke-width="1.2" />
      <circle r="29" fill="none" stroke=${groove} stroke-width="2" />
      ${
        king
          ? svg`<path d=${CROWN} fill=${crown} stroke=${crown} stroke-linejoin="round" />`
          : svg`<circle r="19" fill="none" stroke=${groove} stroke-width="1.5" />`
      }
    </g>`;
}

export function drawRing({ x, y }: Point): SVGTemplateResult {
  return svg`<g fill="none" transform="translate(${x} ${y})">
    <circle r="43" stroke="#fff" stroke-width="8" opacity="0.8" />
    <circle r="43" stroke=${COLOURS.capture} stroke-width="5" />
  </g>`;
}

export function drawCross({ x, y }: Point): SVGTemplateResult {
  return svg`<path d="M${x - 15},${y - 15}l30,30m0,-30l-30,30" stroke=${COLOURS.capture}
    stroke-width="8" stroke-linecap="round" />`;
}

export interface ArrowStyle {
  readonly colour: string;
  readonly width: number;
  readonly opacity: number;
}

/** An arrow through the centres of a move's squares. */
export function drawArrow(points: readonly Point[], style: ArrowStyle): SVGTemplateResult {
  const { colour, width, opacity } = style;
  const [from, tip] = points.slice(-2);
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const head = width * 2.3;
  const neck = { x: tip.x - head * Math.cos(angle), y: tip.y - head * Math.sin(angle) };
  const shaft = [...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y.toFixed(1)}`).join(' ');
  return svg`<g class="arrow" opacity=${opacity}>
    <polyline points=${shaft} fill="none" stroke=${colour} stroke-width=${width}
      stroke-linecap="round" stroke-linejoin="round" />
    <path d="M6,0L${-head},${head * 0.62}v${-head * 1.24}Z" fill=${colour}
      transform="translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})" />
  </g>`;
}

/** A word in a pill. */
export function drawTag(at: Point, text: string, colour: string): SVGTemplateResult {
  const width = 18 + text.length * 11;
  return svg`<g class="tag" font-size="17" font-weight="650" fill="#fff">
    <rect x=${at.x - width / 2} y=${at.y - 13} width=${width} height="26" rx="13" fill=${colour}
      stroke="#fff" stroke-width="1.5" />
    ${label(at, text)}
  </g>`;
}
