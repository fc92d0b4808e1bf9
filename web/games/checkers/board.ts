import {
  css,
  nothing,
  svg,
  type PropertyValues,
  type SVGTemplateResult,
  type TemplateResult,
} from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  COLOURS as SIDE_NAMES,
  pieceAt,
  SQUARES,
} from '../../../src/games/checkers/rules/board.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import { moveDetails } from '../../../src/games/checkers/rules/rules.js';
import type { MoveLabel } from '../../../src/games/checkers/tables/probe.js';
import { BoardElement, type Point } from '../../analysis/components/board-element.js';
import { boardPicture } from '../../analysis/drawing.js';
import type { Scene } from '../../analysis/view.js';
import {
  centreOf,
  COLOURS,
  drawCross,
  drawLastMove,
  drawNumbers,
  drawPiece,
  drawRing,
  drawSquare,
  drawSquares,
  VIEW_BOX,
} from './drawing.js';
import { chooseSquare, nextSquares, type Hops } from './hops.js';
import { drawAdvice, drawEngineArrows, drawLabels, drawPreview, pointsOf } from './move-marks.js';

const HOP_MS = 140;
/** In the picture's units: a press that moves less than this is a click. */
const DRAG_THRESHOLD = 12;

interface Drag {
  readonly from: Point;
  /** Set once the pointer has left the place where it was pressed. */
  readonly at?: Point;
  /** The piece was already chosen, so a mere click puts it down. */
  readonly wasChosen: boolean;
}

/** Cell `n` of the board is square `n + 1`. */
@customElement('pb-checkers-board')
export class CheckersBoard extends BoardElement<CheckersPosition> {
  static override styles = [
    ...BoardElement.styles,
    css`
      @media (width < 640px) {
        .numbers {
          font-size: 19px;
        }
      }
    `,
  ];

  @property({ attribute: false }) numbers = true;
  @property({ attribute: false }) arrows = true;
  @property({ attribute: false }) labels: readonly MoveLabel[] = [];
  @state() private hops: Hops = [];
  @state() private drag: Drag | null = null;
  /** The piece has been seen to travel, so its move is not shown again. */
  private carried = false;

  constructor() {
    super();
    this.addEventListener('pointerdown', this.press);
    this.addEventListener('pointermove', this.carry);
    this.addEventListener('pointerup', this.release);
    this.addEventListener('pointercancel', () => (this.drag = null));
    // A finger on a piece drags it; anywhere else it scrolls the page.
    this.addEventListener('touchstart', (event) => this.drag && event.preventDefault(), {
      passive: false,
    });
  }

  protected get centres(): readonly Point[] {
    return SQUARES.map((square) => this.centre(square));
  }

  protected activate(cell: number): void {
    const { hops, move } = chooseSquare(this.scene.legalMoves, this.hops, cell + 1);
    this.carried = !!move && (this.hops.length > 1 || !!this.drag?.at);
    this.hops = hops;
    if (move) this.play(move);
  }

  /** Pointers are handled when they are pressed. This leaves the editor and screen readers. */
  protected override onClick(event: MouseEvent): void {
    if (this.scene.editing || event.detail === 0) super.onClick(event);
  }

  private centre(square: number): Point {
    return centreOf(square, this.scene.flipped);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()!.inverse());
  }

  private readonly press = (event: PointerEvent): void => {
    const cell = this.cellOf(event);
    if (cell === null || event.button !== 0 || this.scene.editing) return;
    const wasChosen = this.hops.at(-1) === cell + 1;
    if (!wasChosen) this.activate(cell);
    if (this.hops.at(-1) !== cell + 1) return;
    this.drag = { from: this.pointOf(event), wasChosen };
    this.setPointerCapture(event.pointerId);
  };

  private readonly carry = (event: PointerEvent): void => {
    if (!this.drag) return;
    const at = this.pointOf(event);
    const { from } = this.drag;
    if (this.drag.at || Math.hypot(at.x - from.x, at.y - from.y) > DRAG_THRESHOLD) {
      this.drag = { ...this.drag, at };
    }
  };

  private readonly release = ({ clientX, clientY }: PointerEvent): void => {
    if (!this.drag) return;
    const under = this.shadowRoot?.elementFromPoint(clientX, clientY);
    const cell = Number(under?.closest<SVGElement>('[data-cell]')?.dataset.cell);
    const { move, hops } = chooseSquare(this.scene.legalMoves, this.hops, cell + 1);
    if (!this.drag.at && this.drag.wasChosen) this.hops = [];
    else if (this.drag.at && (move || hops.length > this.hops.length)) this.activate(cell);
    this.drag = null;
  };

  override willUpdate(changed: PropertyValues): void {
    const before: Scene<CheckersPosition> | undefined = changed.get('scene');
    if (before && (before.position !== this.scene.position || this.scene.legalMoves.length === 0)) {
      this.hops = [];
      this.drag = null;
    }
  }

  /** Slides the piece along its move, when the board has gone one move forward. */
  override updated(changed: PropertyValues): void {
    const { line, flipped, position } = this.scene;
    const before: Scene<CheckersPosition> | undefined = changed.get('scene');
    if (!before || before.position === position) return;
    const move = line.at(-2)?.position === before.position ? line.at(-1)?.move : null;
    if (move && !this.carried && !matchMedia('(prefers-reduced-motion)').matches) {
      const frames = pointsOf(move, flipped).map(({ x, y }) => ({
        transform: `translate(${x}px, ${y}px)`,
      }));
      const piece = this.picture.querySelector(`[data-piece="${moveDetails(move).path.at(-1)}"]`);
      piece?.animate(frames, { duration: HOP_MS * (frames.length - 1), easing: 'ease-out' });
    }
    this.carried = false;
  }

  private drawTints(): SVGTemplateResult[] {
    return [
      ...drawLastMove(this.scene),
      ...this.hops.map((square) => drawSquare(this.centre(square), COLOURS.selected, 0.7)),
    ];
  }

  private drawPieceOn(square: number): unknown {
    const { hops, drag } = this;
    const piece = pieceAt(this.scene.position, square);
    if (!piece) return nothing;
    const isMoving = square === hops[0];
    const { x, y } = isMoving
      ? (drag?.at ?? this.centre(hops[hops.length - 1]))
      : this.centre(square);
    const isJumped = hops.length > 1 && moveDetails(hops.join('x')).captured.includes(square);
    return svg`<g data-piece=${square} transform="translate(${x} ${y})" opacity=${isJumped ? 0.3 : 1}>
      ${drawPiece(piece)}
    </g>`;
  }

  /** Rings on the pieces that must capture; dots and crosses for what the chosen piece can do. */
  private drawChoices(): SVGTemplateResult {
    const { hops } = this;
    const { legalMoves } = this.scene;
    const captures = legalMoves.some((move) => move.includes('x'));
    const choices = nextSquares(legalMoves, hops).map((square) => {
      const { x, y } = this.centre(square);
      if (hops.length === 0) return captures ? drawRing({ x, y }) : nothing;
      const [jumped] = moveDetails(`${hops.at(-1)}x${square}`).captured;
      return svg`<circle cx=${x} cy=${y} r="15" fill=${COLOURS.selected} stroke="#fff" stroke-width="2" />
        ${captures ? drawCross(this.centre(jumped)) : nothing}`;
    });
    return svg`<g class="screen-only">${choices}</g>`;
  }

  private renderSquare(square: number, choices: readonly number[]): SVGTemplateResult {
    const { position, legalMoves } = this.scene;
    const piece = pieceAt(position, square);
    const usable = choices.includes(square);
    const ability = legalMoves[0]?.includes('x') ? 'must capture' : 'can move';
    const words = [
      square,
      piece ? `${SIDE_NAMES[piece.side]} ${piece.king ? 'king' : 'man'}` : 'empty',
      this.hops.at(-1) === square && 'chosen',
      usable && (this.hops.length > 0 ? 'move here' : ability),
    ];
    return this.renderCell(
      square - 1,
      words.filter(Boolean).join(', '),
      usable,
      drawSquare(this.centre(square)),
    );
  }

  override render(): TemplateResult {
    const { scene, hops, labels } = this;
    const showsArrows = this.arrows && !scene.advice && labels.length === 0 && hops.length === 0;
    const drawing = [
      drawSquares(this.drawTints()),
      this.numbers ? drawNumbers(scene.flipped) : nothing,
      SQUARES.map((square) => (square === hops[0] ? nothing : this.drawPieceOn(square))),
      this.drawChoices(),
      hops.length > 0 ? this.drawPieceOn(hops[0]) : drawLabels(labels, scene.flipped),
      showsArrows ? drawEngineArrows(scene) : nothing,
      drawPreview(scene),
      drawAdvice(scene),
    ];
    const choices = nextSquares(scene.legalMoves, hops);
    const cells = SQUARES.map((square) => this.renderSquare(square, choices));
    return boardPicture('Checkers board', VIEW_BOX, drawing, cells);
  }
}
