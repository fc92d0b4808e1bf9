import { nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BOARDS, completedLines } from '../../../src/games/tictactoe/rules/board.js';
import { markAt, type TicTacToePosition } from '../../../src/games/tictactoe/rules/game.js';
import { BoardElement, type Point } from '../../analysis/components/board-element.js';
import { boardPicture, label } from '../../analysis/drawing.js';
import { labelProof } from '../../analysis/values.js';

export const MARK_COLOURS = { x: '#26282c', o: '#1f66b3' };
const RESULT_COLOURS = { win: '#1c6b35', draw: '#55574f', loss: '#a8321f' };
const FILLS = {
  paper: '#ebe5d6',
  cell: '#fdfcf8',
  latest: '#f7edbe',
  advised: '#cfe3f7',
  won: '#c9e9cf',
};

/** A cell's width and height, how far a row leans, and the first cell's centre. */
const LAYOUTS = {
  '3x3': { width: 170, height: 170, lean: 0, left: 138, top: 138, fontSize: 26 },
  // The cube is three trays, one above another.
  '3x3x3': { width: 134, height: 55, lean: -44, left: 216, top: 62, fontSize: 19 },
};
const LAYER_PITCH = 187;

const SHAPES = {
  x: svg`<path d="M-.24-.24 .24 .24M.24-.24-.24 .24" />`,
  o: svg`<circle r=".27" />`,
};

@customElement('pb-tictactoe-board')
export class TicTacToeBoard extends BoardElement<TicTacToePosition> {
  private get names(): readonly string[] {
    return BOARDS[this.scene.position.size].names;
  }

  protected get centres(): readonly Point[] {
    return this.names.map((_, cell) =>
      this.at(this.turned(cell % 3), this.turned(Math.floor(cell / 3) % 3), Math.floor(cell / 9)),
    );
  }

  protected activate(cell: number): void {
    if (this.scene.legalMoves.includes(this.names[cell])) this.play(this.names[cell]);
  }

  /** Where a column or a row stands on the screen. */
  private turned(place: number): number {
    return this.scene.flipped ? 2 - place : place;
  }

  private at(column: number, row: number, layer: number): Point {
    const { width, height, lean, left, top } = LAYOUTS[this.scene.position.size];
    return { x: left + column * width + row * lean, y: top + row * height + layer * LAYER_PITCH };
  }

  /** The transform from a unit square about the origin to a cell. */
  private placing({ x, y }: Point): string {
    const { width, height, lean } = LAYOUTS[this.scene.position.size];
    return `matrix(${width} 0 ${lean} ${height} ${x} ${y})`;
  }

  private square(centre: Point): SVGTemplateResult {
    return svg`<rect x="-.48" y="-.47" width=".96" height=".94" rx=".06" transform=${this.placing(centre)} />`;
  }

  private fillOf(cell: number): string {
    const { position, line, advice } = this.scene;
    const board = BOARDS[position.size];
    const won = completedLines(board, position.x) | completedLines(board, position.o);
    if ((won >> cell) & 1) return FILLS.won;
    if (advice?.move === this.names[cell]) return FILLS.advised;
    return line.at(-1)?.move === this.names[cell] ? FILLS.latest : FILLS.cell;
  }

  private drawCell(centre: Point, cell: number): [SVGTemplateResult, SVGTemplateResult] {
    const { position, analysis, legalMoves } = this.scene;
    const name = this.names[cell];
    const mark = markAt(position, cell);
    const proven = analysis?.lines.find(({ move }) => move === name)?.proven;
    const drawing = svg`
      <g fill=${this.fillOf(cell)}>${this.square(centre)}</g>
      ${mark === '.' ? nothing : svg`<g fill="none" stroke=${MARK_COLOURS[mark]} stroke-width=".1" stroke-linecap="round" transform=${this.placing(centre)}>${SHAPES[mark]}</g>`}
      ${proven ? svg`<g fill=${RESULT_COLOURS[proven.result]} font-weight=${proven.result === 'win' ? 700 : 500}>${label(centre, labelProof(proven))}</g>` : nothing}`;
    const content = mark === '.' ? (proven ? labelProof(proven) : 'empty') : mark.toUpperCase();
    const control = this.renderCell(
      cell,
      `${name}, ${content}`,
      legalMoves.includes(name),
      this.square(centre),
    );
    return [drawing, control];
  }

  private drawCoordinates(): SVGTemplateResult[] {
    const { width, height } = LAYOUTS[this.scene.position.size];
    const layers = this.names.length > 9 ? [0, 1, 2] : [0];
    const [outsideColumn, outsideRow] = [width, height].map((side) => -0.5 - 16 / side);
    return [
      ...[...'abc'].map((letter, column) =>
        label(this.at(this.turned(column), outsideRow, 0), letter),
      ),
      ...layers.flatMap((layer) => [
        ...[0, 1, 2].map((row) =>
          label(this.at(outsideColumn, this.turned(row), layer), `${row + 1}`),
        ),
        ...(layers.length > 1
          ? [label({ ...this.at(0, 0, layer), x: 56 }, `layer ${layer + 1}`)]
          : []),
      ]),
    ];
  }

  override render(): TemplateResult {
    const { size } = this.scene.position;
    const cells = this.centres.map((centre, cell) => this.drawCell(centre, cell));
    const drawing = svg`
      <rect width="600" height="600" rx="12" fill=${FILLS.paper} />
      <g font-size="17" fill=${RESULT_COLOURS.draw}>${this.drawCoordinates()}</g>
      <g font-size=${LAYOUTS[size].fontSize}>${cells.map(([drawn]) => drawn)}</g>`;
    const controls = cells.map(([, control]) => control);
    return boardPicture(`Tic-tac-toe board, ${size}`, '0 0 600 600', drawing, controls);
  }
}
