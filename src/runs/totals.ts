// The totals of reviews and of batches. Those of a match are its `Standing`.
import type { Totals } from './job.js';
import type { FailedItem, PositionResult, ReviewResult, Tally } from './result-schema.js';

const TALLIED = ['moves', 'inaccuracy', 'mistake', 'blunder'] as const;

export type ReviewFigures = Tally & Record<'games' | 'failed', number>;
export type BatchFigures = Record<'positions' | 'failed' | 'proven' | 'nodes' | 'ms', number>;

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

export class BatchTotals implements Totals<PositionResult | FailedItem> {
  private readonly figures = { positions: 0, failed: 0, proven: 0, nodes: 0, ms: 0 };

  add(result: PositionResult | FailedItem): void {
    this.figures[result.ok ? 'positions' : 'failed']++;
    if (!result.ok) return;
    if ('winner' in result ? result.winner : result.proven) this.figures.proven++;
    this.figures.nodes += result.nodes;
    this.figures.ms += result.ms;
  }

  toJSON(): BatchFigures {
    return this.figures;
  }
}
