// Pieces of SVG that the boards have in common.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Point } from './components/board-element.js';

export const INK = '#1d1f22';

/** Text centred on a point. It takes its size and colour from the group around it. */
export function label({ x, y }: Point, text: string): SVGTemplateResult {
  return svg`<text x=${x} y=${y} dy="0.35em">${text}</text>`;
}

/** A board's `<svg>`. Its `cells` are for a screen reader, which is spared the `drawing`. */
export function boardPicture(
  name: string,
  viewBox: string,
  drawing: unknown,
  cells?: unknown,
): TemplateResult {
  return html`<svg
    role="group"
    aria-label=${name}
    viewBox=${viewBox}
    font-family="Inter, system-ui, sans-serif"
    text-anchor="middle"
  >
    <g aria-hidden="true">${drawing}</g>
    ${cells}
  </svg>`;
}
