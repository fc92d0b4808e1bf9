// The totals of reviews and of batches. Those of a match are its `Standing`.
import { describeEffort } from '../../study/describe.js';
import type { ReviewTally } from '../../study/review.js';
import type { Failure, Result, Summary } from './result.js';

function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

function describeFailures(failed: number): string {
  return failed > 0 ? `; ${failed} could not be read` : '';
}

export function describeTally({
  inaccuracy,
  mistake,
  blunder,
}: Omit<ReviewTally, 'meanLoss'>): string {
  const counts = [count(inaccuracy, 'inaccuracy', 'inaccuracies'), count(mistake, 'mistake')];
  return [...counts, count(blunder, 'blunder')].join(', ');
}

export interface ReviewResult extends Result {
  readonly ok: true;
  /** By colour. */
  readonly players: Readonly<Record<string, ReviewTally & { readonly name: string }>>;
}

export class ReviewTotals implements Summary<ReviewResult | Failure> {
  private readonly totals = {
    games: 0,
    failed: 0,
    moves: 0,
    inaccuracy: 0,
    mistake: 0,
    blunder: 0,
  };

  add(result: ReviewResult | Failure): void {
    this.totals[result.ok ? 'games' : 'failed']++;
    for (const tally of result.ok ? Object.values(result.players) : []) {
      for (const field of ['moves', 'inaccuracy', 'mistake', 'blunder'] as const) {
        this.totals[field] += tally[field];
      }
    }
  }

  brief(): string {
    return count(this.totals.blunder, 'blunder');
  }

  describe(): string {
    const { games, moves, failed } = this.totals;
    const size = `${count(games, 'game')}, ${count(moves, 'move')}`;
    return `Reviewed ${size}: ${describeTally(this.totals)}${describeFailures(failed)}.`;
  }

  toJSON(): object {
    return this.totals;
  }
}

export interface PositionResult extends Result {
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

export class BatchTotals implements Summary<PositionResult | Failure> {
  private readonly totals = { positions: 0, failed: 0, proven: 0, nodes: 0, ms: 0 };

  add(result: PositionResult | Failure): void {
    this.totals[result.ok ? 'positions' : 'failed']++;
    if (!result.ok) return;
    if (result.proven ?? result.winner) this.totals.proven++;
    this.totals.nodes += result.nodes;
    this.totals.ms += result.ms;
  }

  brief(): string {
    return `${this.totals.proven} proven`;
  }

  describe(): string {
    const { positions, failed } = this.totals;
    const size = `${count(positions, 'position')}, ${this.brief()}`;
    return `${size}: ${describeEffort(this.totals)}${describeFailures(failed)}.`;
  }

  toJSON(): object {
    return this.totals;
  }
}
