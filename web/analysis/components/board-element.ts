import { css, LitElement, svg, type SVGTemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Move } from '../../../src/game/game.js';
import { releaseFocus, targetOf } from '../../ui/focus.js';
import type { Scene } from '../view.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How much worse a step aside is than a step ahead, when an arrow key chooses a cell. */
const SIDESTEP_COST = 1.5;

/**
 * What all boards share: numbered cells that work by pointer, keyboard and screen reader.
 * A board renders one `<svg>`, coloured by attributes so that it can be saved as a picture,
 * with a `renderCell` for each cell on top.
 */
export abstract class BoardElement<Position> extends LitElement {
  static override styles = [
    css`
      :host,
      svg {
        display: block;
        width: 100%;
        height: 100%;
      }
      svg {
        max-height: inherit;
        overflow: visible;
        touch-action: manipulation;
        user-select: none;
        -webkit-tap-highlight-color: transparent;
      }
      .cell {
        fill: transparent;
        outline: none;
      }
      .cell.usable {
        cursor: pointer;
      }
      .cell:focus-visible > * {
        stroke: #0b57d0;
        stroke-width: 4px;
        vector-effect: non-scaling-stroke;
      }
    `,
  ];

  @property({ attribute: false }) scene!: Scene<Position>;
  /** The one cell that Tab reaches. */
  @state() private cursor = 0;
  @query('svg') protected picture!: SVGSVGElement;

  /** The centre of each cell in the picture, by its number. */
  protected abstract get centres(): readonly Point[];

  /** A click, Enter or space on a cell, outside the editor. */
  protected abstract activate(cell: number, shifted: boolean): void;

  constructor() {
    super();
    this.addEventListener('click', (event) => this.onClick(event));
    this.addEventListener('keydown', (event) => this.onKey(event));
    // A click must not focus a cell: the arrow keys would stop stepping through the game.
    this.addEventListener('mousedown', (event) => {
      event.preventDefault();
      releaseFocus();
    });
  }

  /** The picture as a file's text, without the parts that are marked `screen-only`. */
  toSvg(): string {
    const copy = this.picture.cloneNode(true) as SVGSVGElement;
    for (const part of copy.querySelectorAll('.cell, .screen-only')) part.remove();
    copy.setAttribute('role', 'img');
    return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, '');
  }

  /** `shape` is the area that takes clicks; `label` is what a screen reader says. */
  protected renderCell(
    cell: number,
    label: string,
    usable: boolean,
    shape: SVGTemplateResult,
  ): SVGTemplateResult {
    const cursor = this.cursor < this.centres.length ? this.cursor : 0;
    return svg`<g
      class=${usable || this.scene.editing ? 'cell usable' : 'cell'}
      role="button"
      data-cell=${cell}
      aria-label=${label}
      tabindex=${cell === cursor ? 0 : -1}
    >${shape}</g>`;
  }

  protected play(move: Move): void {
    this.send('play-move', move);
  }

  protected cellOf(event: Event): number | null {
    const cell = targetOf(event)?.closest<SVGElement>('[data-cell]')?.dataset.cell;
    return cell === undefined ? null : Number(cell);
  }

  protected onClick(event: MouseEvent): void {
    const cell = this.cellOf(event);
    // The second click of a double click would be a second move: in Hex, the swap.
    if (cell !== null && (event.detail < 2 || this.scene.editing)) this.choose(cell, event);
  }

  private choose(cell: number, { shiftKey }: MouseEvent | KeyboardEvent): void {
    if (this.scene.editing) this.send('edit-cell', cell);
    else this.activate(cell, shiftKey);
  }

  private send(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private onKey(event: KeyboardEvent): void {
    const cell = this.cellOf(event);
    if (cell === null || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];
    if (direction) this.moveCursor(cell, direction);
    else if (event.key === 'Enter' || event.key === ' ') this.choose(cell, event);
    else if (event.key === 'Escape') releaseFocus();
    else return;
    event.preventDefault();
  }

  /** Goes by the screen's directions, however the board is turned. */
  private moveCursor(from: number, direction: Point): void {
    const { centres } = this;
    const costs = centres.map(({ x, y }) => {
      const [across, down] = [x - centres[from].x, y - centres[from].y];
      const ahead = across * direction.x + down * direction.y;
      const aside = across * direction.y - down * direction.x;
      // Of two cells equally far aside, the opposite key takes the one that leads back.
      return ahead > 0.01 ? ahead + SIDESTEP_COST * Math.abs(aside) + aside / 1000 : Infinity;
    });
    const least = Math.min(...costs);
    if (least === Infinity) return;
    this.cursor = costs.indexOf(least);
    this.picture.querySelector<SVGElement>(`[data-cell="${this.cursor}"]`)?.focus();
  }
}
