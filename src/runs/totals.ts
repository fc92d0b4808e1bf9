// The totals of reviews and of batches. Those of a match are its `Standing`.
import type { Totals } from './job.js';
import type { FailedItem, ItemResult } from './results.js';

const TALLIED = ['moves', 'inaccuracy', 'mistake', 'blunder'] as const;

/** How many moves were scored, and how many got each verdict. */
export type Tally = Record<(typeof TALLIED)[number], number>;
export type ReviewFigures = Tally & Record<'games' | 'failed', number>;
export type BatchFigures = Record<'positions' | 'failed' | 'proven' | 'nodes' | 'ms', number>;

export interface ReviewResult extends ItemResult {
  readonly ok: true;
  /** By colour. */
  readonly players: Readonly<Record<string, Tally & { readonly name: string }>>;
}

export class ReviewTotals implements Totals<ReviewResult | FailedItem> {
  private readonly figures = {
    games: 0,
    failed: 0,
    moves: 0,
    inaccuracy: 0,
    mistake: 0,
    blunder: 0,
  };

  add(result: ReviewResult | FailedItem): void {
    this.figures[result.ok ? 'games' : 'failed']++;
    for (const tally of result.ok ? Object.values(result.players) : []) {
      for (const field of TALLIED) {
        this.figures[field] += tally[field];
      }
    }
  }

  toJSON(): ReviewFigures {
    return this.figures;
  }
}

export interface PositionResult extends ItemResult {
  readonly ok: true;
  readonly position: string;
  /** `null` when the game is over. */
  readonly toMove: string | null;
  readonly nodes: number;
  readonly ms: number;
  /** An analysis has the first of these, and a solution the second. */
  readonly proven?: object | null;
  readonly winner?: string | null;
}

export class BatchTotals implements Totals<PositionResult | FailedItem> {
  private readonly figures = { positions: 0, failed: 0, proven: 0, nodes: 0, ms: 0 };

  add(result: PositionResult | FailedItem): void {
    this.figures[result.ok ? 'positions' : 'failed']++;
    if (!result.ok) return;
    if (result.proven ?? result.winner) this.figures.proven++;
    this.figures.nodes += result.nodes;
    this.figures.ms += result.ms;
  }

  toJSON(): BatchFigures {
    return this.figures;
  }
}
