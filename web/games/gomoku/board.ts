import { css, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { cellName, COLOURS, EMPTY } from '../../../src/games/gomoku/rules/position.js';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { BoardElement, type Point } from '../../analysis/components/board-element.js';
import { boardPicture } from '../../analysis/drawing.js';
import {
  centresOf,
  drawEmptyBoard,
  drawPosition,
  PITCH,
  sideAt,
  STONE_RADIUS,
  STONES,
  viewBoxOf,
} from './drawing.js';
import { NO_OVERLAY, type Overlay } from './overlays.js';

@customElement('pb-gomoku-board')
export class GomokuBoard extends BoardElement<GomokuPosition> {
  static override styles = [
    ...BoardElement.styles,
    css`
      .cell circle {
        opacity: 0;
      }
      @media (hover: hover) {
        .cell.usable:hover circle {
          opacity: 0.5;
        }
      }
    `,
  ];

  @property({ attribute: false }) look = { coordinates: true, numbers: false };
  @property({ attribute: false }) overlay: Overlay = NO_OVERLAY;

  protected get centres(): readonly Point[] {
    return centresOf(this.scene.position.size, this.scene.flipped);
  }

  protected activate(cell: number): void {
    if (this.isPlayable(cell)) this.play(cellName(this.scene.position.size, cell));
  }

  private isPlayable(cell: number): boolean {
    const { position, legalMoves } = this.scene;
    return legalMoves.length > 0 && position.cells[cell] === EMPTY;
  }

  private renderControl({ x, y }: Point, cell: number): SVGTemplateResult {
    const { position } = this.scene;
    const { marks, threats } = this.overlay;
    const side = sideAt(position, cell);
    const words = [
      cellName(position.size, cell),
      side ? COLOURS[side] : 'empty',
      ...threats
        .filter(({ keys }) => keys.includes(cell))
        .map(({ side, kind }) => `extends ${COLOURS[side]}’s ${kind}`),
      marks.get(cell)?.note,
    ];
    const playable = this.isPlayable(cell);
    const shape = svg`<rect x=${x - PITCH / 2} y=${y - PITCH / 2} width=${PITCH} height=${PITCH} />
      <circle cx=${x} cy=${y} r=${playable ? STONE_RADIUS : 0} fill=${STONES[position.toMove].fill} />`;
    return this.renderCell(cell, words.filter(Boolean).join(', '), playable, shape);
  }

  override render(): TemplateResult {
    const { scene, centres, look, overlay } = this;
    const { size } = scene.position;
    const drawing = [
      guard([size, scene.flipped, look], () => drawEmptyBoard(size, centres, look.coordinates)),
      drawPosition(scene, centres, overlay, look.numbers),
    ];
    const controls = centres.map((centre, cell) => this.renderControl(centre, cell));
    return boardPicture(
      `Five in a row board, ${size} by ${size}`,
      viewBoxOf(size),
      drawing,
      controls,
    );
  }
}
