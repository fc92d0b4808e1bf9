import { signal } from '@lit-labs/signals';
import { cellName, EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';
import { cellsBetween } from '../../../src/games/hex/rules/selection.js';
import type { Workbench } from '../../analysis/state/workbench.js';

/** Lets clicks on the board choose the moves that are analysed, until the position changes. */
export class Shortlist {
  private readonly opened = signal<HexPosition | null>(null);
  private lastCell: number | null = null;

  constructor(private readonly workbench: Workbench<HexPosition>) {}

  get isOpen(): boolean {
    const { analysis, position } = this.workbench;
    return analysis.shown && (this.opened.get() === position || analysis.only.length > 0);
  }

  toggle(): void {
    const { analysis, position } = this.workbench;
    this.opened.set(this.isOpen ? null : position);
    this.lastCell = null;
    analysis.limitTo([]);
  }

  /** Adds or removes a cell. With `region` it adds all between this one and the last. */
  readonly pick = (cell: number, region: boolean): void => {
    const { analysis, position } = this.workbench;
    const moves = cellsBetween(position, cell, region ? (this.lastCell ?? cell) : cell)
      .filter((each) => position.cells[each] === EMPTY)
      .map((each) => cellName(position.columns, each));
    const others = analysis.only.filter((move) => !moves.includes(move));
    const removes = !region && others.length < analysis.only.length;
    this.lastCell = cell;
    analysis.limitTo(removes ? others : [...others, ...moves]);
  };
}
