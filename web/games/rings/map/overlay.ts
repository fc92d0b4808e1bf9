// What is drawn over and around the cells, in SVG, so that it follows the theme.
import { css, nothing, svg, type SVGTemplateResult } from 'lit';
import type { Cell, Step } from '../../../../src/games/rings/tables/table.js';
import { PILE_LETTERS } from '../view.js';
import type { Frame } from './frame.js';
import type { Slice } from './slice.js';

/** A mark is never smaller than this, and moves are drawn from this size of cell. In pixels. */
const LEAST_MARK = 11;
const MOVES_FROM = 16;

export const overlayStyles = css`
  .axes {
    overflow: visible;
    fill: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
  .axes .pile {
    fill: var(--text);
    font-size: 13px;
    font-style: italic;
    font-weight: 600;
  }
  .halo,
  .stroke {
    fill: none;
    stroke-linejoin: round;
  }
  .halo {
    stroke: rgb(0 0 0 / 0.85);
    stroke-width: 5;
  }
  .stroke {
    stroke: #fff;
    stroke-width: 2;
  }
  .faint .halo {
    stroke-width: 3;
  }
  .faint .stroke {
    stroke-width: 1;
  }
  .guide {
    stroke: rgb(255 255 255 / 0.5);
  }
`;

export function drawAxes(slice: Slice, frame: Frame): SVGTemplateResult {
  const { x, y, width, height } = frame;
  return svg`
    <g text-anchor="middle">
      ${x.ticks().map((cell) => svg`<text x=${x.toPixel(cell + 0.5)} y=${height + 15}>${cell}</text>`)}
      <text class="pile" x=${width / 2} y=${height + 31}>${PILE_LETTERS[slice.xPile]}</text>
    </g>
    <g text-anchor="end">
      ${y.ticks().map((cell) => svg`<text x="-5" y=${height - y.toPixel(cell + 0.5) + 4}>${cell}</text>`)}
      <text class="pile" x="-8" y="-8">${PILE_LETTERS[slice.yPile]}</text>
    </g>`;
}

/** White on black, which shows on every colour. */
function outlined(path: string, kind = ''): SVGTemplateResult {
  return svg`<g class=${kind}><path class="halo" d=${path} /><path class="stroke" d=${path} /></g>`;
}

function middleOf(slice: Slice, frame: Frame, cell: Cell): [number, number] {
  return frame.toPoint(cell[slice.xPile] + 0.5, cell[slice.yPile] + 0.5);
}

export function drawMark(slice: Slice, frame: Frame, cell: Cell, kind = ''): SVGTemplateResult {
  const [left, top] = middleOf(slice, frame, cell);
  const [width, height] = [frame.x, frame.y].map((span) => Math.max(span.cellPixels, LEAST_MARK));
  return outlined(`M${left - width / 2} ${top - height / 2}h${width}v${height}h${-width}z`, kind);
}

/**
 * The selected cell. From afar, lines through it lead the eye there; close up, a circle marks the
 * target of each winning move that stays in the slice.
 */
export function drawSelection(
  slice: Slice,
  frame: Frame,
  cell: Cell,
  steps: readonly Step[],
): SVGTemplateResult {
  const [left, top] = middleOf(slice, frame, cell);
  const isClose = frame.cellPixels >= MOVES_FROM;
  const radius = frame.cellPixels * 0.42;
  const targets = steps
    .filter(
      (step) => isClose && step.value.result === 'win' && step.cell[slice.axis] === slice.level,
    )
    .map((step) => {
      const [x, y] = middleOf(slice, frame, step.cell);
      return outlined(`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`, 'faint');
    });
  const guides = svg`<path class="guide" d="M0 ${top}H${frame.width}M${left} 0V${frame.height}" />`;
  return svg`${isClose ? nothing : guides}${targets}${drawMark(slice, frame, cell)}`;
}
