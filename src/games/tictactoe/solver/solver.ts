// Solves a position by asking for a win within one move, then two, and so on.
// Threats force most replies, so even the cube needs no table of positions.
import type { Proof } from '../../../game/analysis.js';
import { cellsIn, completedLines, richestFirst, type Board } from '../rules/board.js';

/** Every method takes the cells of the player to move, then the opponent's. */
export class Solver {
  nodes = 0;
  /** Each cell's bit, those on the most lines first. */
  private readonly order: number[];

  constructor(private readonly board: Board) {
    this.order = richestFirst(board, board.allCells).map((cell) => 1 << cell);
  }

  solve(mine: number, theirs: number): Proof {
    if (completedLines(this.board, theirs)) return { result: 'loss', plies: 0 };
    const left = cellsIn(this.empty(mine, theirs)).length;
    for (let plies = 1; plies <= left; plies++) {
      if (plies % 2 === 1) {
        if (this.winsWithin(mine, theirs, plies)) return { result: 'win', plies };
      } else if (this.losesWithin(mine, theirs, plies)) return { result: 'loss', plies };
    }
    return { result: 'draw', plies: null };
  }

  /** The cells of best play to the end, from a position whose value is known. */
  line(mine: number, theirs: number, { result, plies }: Proof): number[] {
    const empty = this.empty(mine, theirs);
    if (plies === 0 || empty === 0) return [];
    const left = plies === null ? cellsIn(empty).length - 1 : plies - 1;
    const keepsValue = (after: number): boolean => {
      if (result !== 'win') {
        // No reply wins sooner than it must: after a draw, none wins at all.
        return !this.winsWithin(theirs, after, result === 'draw' ? left : left - 2);
      }
      return left === 0
        ? !!completedLines(this.board, after)
        : this.losesWithin(theirs, after, left);
    };
    const bit = this.order.find((each) => each & empty && keepsValue(mine | each))!;
    const reply = { win: 'loss', loss: 'win', draw: 'draw' } as const;
    const next = { result: reply[result], plies: plies === null ? null : left };
    return [...cellsIn(bit), ...this.line(theirs, mine | bit, next)];
  }

  private winsWithin(mine: number, theirs: number, plies: number): boolean {
    if (plies < 1) return false;
    this.nodes++;
    const empty = this.empty(mine, theirs);
    if (this.threats(mine) & empty) return true;
    if (plies < 3) return false;
    const choices = this.threats(theirs) & empty || empty;
    return this.order.some(
      (bit) => bit & choices && this.losesWithin(theirs, mine | bit, plies - 1),
    );
  }

  private losesWithin(mine: number, theirs: number, plies: number): boolean {
    this.nodes++;
    const empty = this.empty(mine, theirs);
    const blocks = this.threats(theirs) & empty;
    if (empty === 0 || (blocks === 0 && plies < 4) || this.threats(mine) & empty) return false;
    const choices = blocks || empty;
    return this.order.every(
      (bit) => !(bit & choices) || this.winsWithin(theirs, mine | bit, plies - 1),
    );
  }

  private empty(mine: number, theirs: number): number {
    return this.board.allCells & ~(mine | theirs);
  }

  /** The cells that would complete a line of `marks`, whether they are free or not. */
  private threats(marks: number): number {
    let cells = 0;
    for (const line of this.board.lines) {
      const missing = line & ~marks;
      if ((missing & (missing - 1)) === 0) cells |= missing;
    }
    return cells;
  }
}
