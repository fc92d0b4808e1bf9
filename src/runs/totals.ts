// The totals of reviews, batches and opening maps. Those of a match are its `Standing`.
import { openingLists, rotated, type OpeningMap } from '../games/hex/rules/opening-map.js';
import type { Totals } from './job.js';
import type {
  FailedItem,
  OpeningResult,
  PositionResult,
  ReviewResult,
  Tally,
} from './result-schema.js';

const TALLIED = ['moves', 'inaccuracy', 'mistake', 'blunder'] as const;

export type ReviewFigures = Tally & Record<'games' | 'failed', number>;
export type BatchFigures = Record<'positions' | 'failed' | 'proven' | 'nodes' | 'ms', number>;
export type OpeningFigures = OpeningMap & Record<'nodes' | 'ms', number>;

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

export class OpeningTotals implements Totals<OpeningResult | FailedItem> {
  private figures: OpeningFigures = { columns: 0, rows: 0, decided: {}, nodes: 0, ms: 0 };

  add(opening: OpeningResult | FailedItem): void {
    if (!opening.ok) return;
    const { columns, rows, move, result } = opening;
    const { decided, nodes, ms } = this.figures;
    this.figures = {
      columns,
      rows,
      decided: result ? { ...decided, [move]: result, [rotated(opening, move)]: result } : decided,
      nodes: nodes + opening.nodes,
      ms: ms + opening.ms,
    };
  }

  toJSON(): OpeningFigures {
    const { figures } = this;
    return figures.columns === 0 ? figures : { ...figures, ...openingLists(figures) };
  }
}
