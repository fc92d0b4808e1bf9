// What the network learns from: the positions of a game, each with its targets.
import type { Side } from '../../../src/game/game.js';

export interface Sample {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  readonly toMove: Side;
  /** A probability a cell; `null` if the search was too short, or found every move lost. */
  readonly policy: Float32Array | null;
  /** The win rate of the side to move. */
  readonly value: number;
  /** The position after the move that was played. */
  readonly next: Sample | null;
  /** The cells when the game was given up. */
  readonly last: Uint8Array;
}

/** A position as it was searched. Win rates are for the side to move. */
export interface Turn extends Pick<Sample, 'columns' | 'rows' | 'cells' | 'toMove' | 'policy'> {
  /** Of the best move. */
  readonly best: number;
  /** Of the move that was played. */
  readonly played: number;
}

/** A surprise fades from a target over this many plies for each cell of the board's side. */
const HORIZON = 0.35;
/** Of the positions that teach no move, one in so many is kept: neighbours tell much the same. */
const THINNING = 3;

/**
 * A value's target is what the search found, corrected by how the game went on: TD(λ). Only the
 * surprise after a move counts, so one that was played to explore is not held against its position.
 */
export function samplesOf(game: readonly Turn[]): Sample[] {
  const { columns, cells: last } = game.at(-1)!;
  const lambda = 1 - 1 / (HORIZON * columns);
  const samples: Sample[] = [];
  for (const { best, played, ...turn } of game.toReversed()) {
    const next = samples.at(-1) ?? null;
    const value = best + (next ? lambda * (1 - next.value - played) : 0);
    samples.push({ ...turn, value: Math.max(0, Math.min(value, 1)), next, last });
  }
  return samples.filter(({ policy }, index) => policy || index % THINNING === 0);
}
