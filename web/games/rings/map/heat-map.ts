import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { mapTriple } from '../../../../src/games/rings/rules/rules.js';
import {
  contains,
  stepsFrom,
  type Cell,
  type Table,
} from '../../../../src/games/rings/tables/table.js';
import { base } from '../../../ui/styles.js';
import { changeView, type View } from '../view.js';
import { describeCell } from './describe.js';
import { Frame, WHOLE } from './frame.js';
import { Gestures, pointOf, type Point } from './gestures.js';
import { drawAxes, drawMark, drawSelection, overlayStyles } from './overlay.js';
import { paintCells, type Picture } from './paint.js';
import { nearestCell } from './slice.js';

const ZOOM_STEP = 1.6;
const WHEEL_PIXELS_A_DOUBLING = 300;
const WHEEL_PIXELS_A_LINE = 32;
const LONG_STEP = 10;

/** Steps across, up, and through the slices. */
const KEY_STEPS: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowDown: [0, -1, 0],
  ArrowUp: [0, 1, 0],
  PageDown: [0, 0, -1],
  PageUp: [0, 0, 1],
};

/** A slice on a canvas, with zoom, pan and selection. */
@customElement('pb-rings-heat-map')
export class HeatMap extends LitElement {
  static override styles = [
    base,
    overlayStyles,
    css`
      :host {
        padding: 20px 4px 34px 30px;
      }
      .plot {
        position: relative;
        aspect-ratio: 1;
        cursor: crosshair;
        touch-action: pan-y;
        user-select: none;
      }
      .zoomed {
        touch-action: none;
      }
      canvas,
      svg {
        position: absolute;
        width: 100%;
        height: 100%;
        pointer-events: none;
      }
      .tip {
        position: absolute;
        z-index: 1;
        padding: 6px 10px;
        border: 1px solid var(--border-strong);
        border-radius: var(--radius-small);
        background: var(--surface);
        box-shadow: var(--shadow-raised);
        font-size: 12.5px;
        white-space: nowrap;
        pointer-events: none;
      }
      .tip :first-child {
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  @property({ attribute: false }) picture!: Picture;
  @property({ attribute: false }) view!: View;

  /** The plot is a square of this many pixels. */
  @state() private side = 1;
  @state() private pointer: Point | null = null;
  @query('canvas') private canvas!: HTMLCanvasElement;

  private readonly resizes = new ResizeObserver(([{ contentRect }]) => {
    this.side = Math.max(contentRect.width, 1);
  });

  private readonly gestures = new Gestures({
    hover: (point) => (this.pointer = point),
    tap: (point) => changeView(this, { at: mapTriple(this.cellAt(point), BigInt) }),
    move: (factor, from, to) => changeView(this, { camera: this.frame.moved(factor, from, to) }),
  });

  get frame(): Frame {
    return new Frame(this.picture.slice, this.side, this.side, this.view.camera);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  /** Zooms by steps, inwards if they are positive, and centres on the selected cell. */
  zoomBy(steps: number): void {
    const { slice } = this.picture;
    const { zoom, mostZoom } = this.frame;
    const cell = nearestCell(slice.box, this.view.at);
    const next = Math.min(zoom * ZOOM_STEP ** steps, mostZoom);
    const camera = { zoom: next, x: cell[slice.xPile] + 0.5, y: cell[slice.yPile] + 0.5 };
    changeView(this, { camera: next > 1.001 ? camera : WHOLE });
  }

  private cellAt([left, top]: Point): Cell {
    return this.picture.slice.cellAt(...this.frame.cellAt(left, top));
  }

  private onWheel(event: WheelEvent): void {
    const { frame } = this;
    // With nothing left to zoom out of, the wheel scrolls the page.
    if (event.deltaY >= 0 && frame.zoom === 1 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_A_LINE);
    const factor = 2 ** (-pixels / WHEEL_PIXELS_A_DOUBLING);
    changeView(this, { camera: frame.moved(factor, pointOf(event)) });
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(KEY_STEPS, key)) this.step(KEY_STEPS[key], event.shiftKey ? LONG_STEP : 1);
    else if (key === '+' || key === '=') this.zoomBy(1);
    else if (key === '-') this.zoomBy(-1);
    else if (key === '0') changeView(this, { camera: WHOLE });
    else return;
    event.preventDefault();
  }

  private step(direction: readonly number[], length: number): void {
    const { box, xPile, yPile, axis } = this.picture.slice;
    const order = [xPile, yPile, axis];
    const from = nearestCell(box, this.view.at);
    const moved = mapTriple(from, (rings, pile) => rings + length * direction[order.indexOf(pile)]);
    const cell = nearestCell(box, moved);
    const { zoom, x, y } = this.frame;
    const camera = { zoom, x: x.centreShowing(cell[xPile]), y: y.centreShowing(cell[yPile]) };
    changeView(this, { at: mapTriple(cell, BigInt), camera });
  }

  override updated(changed: Map<string, unknown>): void {
    if (changed.size === 1 && changed.has('pointer')) return;
    const { canvas, side } = this;
    // Setting the size also clears the canvas.
    canvas.width = canvas.height = Math.round(side * devicePixelRatio);
    const context = canvas.getContext('2d')!;
    context.scale(canvas.width / side, canvas.height / side);
    paintCells(context, this.picture, this.frame);
  }

  /** The tip opens towards the middle, so it never leaves the plot. */
  private renderTip(point: Point): TemplateResult {
    const [left, top] = point;
    const shift = point.map((pixel) => (pixel > this.side / 2 ? 'calc(-100% - 14px)' : '14px'));
    return html`<div
      class="tip"
      style="left: ${left}px; top: ${top}px; translate: ${shift.join(' ')}"
    >
      ${describeCell(this.table, this.cellAt(point)).map((phrase) => html`<div>${phrase}</div>`)}
    </div>`;
  }

  override render(): TemplateResult {
    const { table, frame, pointer, gestures } = this;
    const { slice, colouring } = this.picture;
    const at = mapTriple(this.view.at, Number);
    return html`<div
      class="plot ${frame.zoom > 1 ? 'zoomed' : ''}"
      tabindex="0"
      role="application"
      aria-label="Heat map of ${colouring.title} at ${slice.title}. The arrow keys select a cell."
      @pointerdown=${gestures}
      @pointermove=${gestures}
      @pointerup=${gestures}
      @pointercancel=${gestures}
      @pointerleave=${gestures}
      @wheel=${this.onWheel}
      @keydown=${this.onKey}
    >
      <canvas></canvas>
      <svg class="axes" aria-hidden="true">${drawAxes(slice, frame)}</svg>
      <svg aria-hidden="true">
        ${pointer ? drawMark(slice, frame, this.cellAt(pointer), 'faint') : nothing}
        ${contains(table.box, at) ? drawSelection(slice, frame, at, stepsFrom(table, at)) : nothing}
      </svg>
      ${pointer ? this.renderTip(pointer) : nothing}
    </div>`;
  }
}
