import { css, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Move } from '../../../src/game/game.js';
import { cellName, EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';
import { isSwap } from '../../../src/games/hex/rules/rules.js';
import { BoardElement, type Point } from '../../analysis/components/board-element.js';
import { boardPicture } from '../../analysis/drawing.js';
import { drawEmptyBoard } from './draw-board.js';
import { drawPosition, mergeMarks, sideAt, STONE_RADIUS } from './draw-position.js';
import { Geometry } from './geometry.js';
import { degreesOf, PALETTES, PLAIN_LOOK, type Look } from './look.js';
import { NO_OVERLAY, TINTS, type Mark, type Overlay } from './marks.js';

const ADVICE_NOTES = { hint: 'hint', better: 'better than the last move' };

@customElement('pb-hex-board')
export class HexBoard extends BoardElement<HexPosition> {
  static override styles = [
    ...BoardElement.styles,
    css`
      .ghost {
        opacity: 0;
        pointer-events: none;
      }
      @media (hover: hover) {
        .cell:hover .ghost {
          opacity: 0.5;
        }
      }
    `,
  ];

  @property({ attribute: false }) look: Look = PLAIN_LOOK;
  @property({ attribute: false }) overlay: Overlay = NO_OVERLAY;
  /** While it is set, it takes the clicks on cells. `region` says that Shift was held. */
  @property({ attribute: false }) pick?: (cell: number, region: boolean) => void;
  private geometry = new Geometry({ columns: 0, rows: 0 }, 0);

  protected get centres(): readonly Point[] {
    return this.geometry.centres;
  }

  protected activate(cell: number, shifted: boolean): void {
    const move = this.moveAt(cell);
    if (this.pick) this.pick(cell, shifted);
    else if (move) this.play(move);
  }

  /** A click on the first stone swaps. */
  private moveAt(cell: number): Move | undefined {
    const { position, legalMoves } = this.scene;
    if (position.cells[cell] !== EMPTY) return legalMoves.find(isSwap);
    return legalMoves.length > 0 ? cellName(position.columns, cell) : undefined;
  }

  override willUpdate(): void {
    const { columns, rows } = this.scene.position;
    const degrees = degreesOf(this.look, this.scene.flipped);
    const { size } = this.geometry;
    if (size.columns !== columns || size.rows !== rows || this.geometry.degrees !== degrees) {
      this.geometry = new Geometry({ columns, rows }, degrees);
    }
  }

  /** The marks that belong to the scene itself: advice, and the offer to swap. */
  private get ownMarks(): Mark[] {
    const { advice, legalMoves, position } = this.scene;
    const marks: Mark[] = [];
    if (advice) {
      const note = ADVICE_NOTES[advice.kind];
      marks.push({ cell: advice.move, note, outline: TINTS.advice, text: '★', weight: 'strong' });
    }
    if (legalMoves.some(isSwap)) {
      const cell = cellName(position.columns, position.cells.findIndex(Boolean));
      marks.push({ cell, note: 'click to swap', outline: TINTS.advice });
    }
    return marks;
  }

  private renderHexCell(cell: number, mark: Mark | undefined): SVGTemplateResult {
    const { position } = this.scene;
    const palette = PALETTES[this.look.colours];
    const side = sideAt(position, cell);
    const usable = this.moveAt(cell) !== undefined;
    const words = [
      cellName(position.columns, cell),
      side ? palette[side].name : 'empty',
      mark?.note,
    ];
    const { x, y } = this.centres[cell];
    const shape = svg`<polygon points=${guard([this.geometry], () => this.geometry.hexagon(cell))} />
      <circle class="ghost" cx=${x} cy=${y} r=${usable && !side && !this.pick ? STONE_RADIUS : 0}
        fill=${palette[position.toMove].colour} />`;
    return this.renderCell(cell, words.filter(Boolean).join(', '), usable, shape);
  }

  override render(): TemplateResult {
    const { geometry, look, overlay, scene } = this;
    const { columns, rows } = geometry.size;
    const palette = PALETTES[look.colours];
    const marks = mergeMarks(geometry.size, [...overlay.marks, ...this.ownMarks]);
    const drawing = [
      guard([geometry, look, overlay.graph], () =>
        drawEmptyBoard(geometry, palette, look, overlay.graph),
      ),
      drawPosition(scene, overlay, marks, { geometry, palette, look }),
    ];
    const cells = this.centres.map((_, cell) => this.renderHexCell(cell, marks.get(cell)));
    return boardPicture(`Hex board, ${columns} by ${rows}`, geometry.viewBox, drawing, cells);
  }
}
