// A move of the position that is analysed, with all that the three searches have learnt of it.
import type { Result } from '../../../game/analysis.js';
import { cellsWith, EMPTY, type GomokuPosition } from '../rules/position.js';
import { DECIDED, isDecided } from './scores.js';
import type { Prospect, Searcher } from './wasm/searcher.js';

export interface RootMove extends Prospect {
  readonly cell: number;
  /** A proof, or else the main search's latest score or upper bound. */
  score: number;
  /** The depth at which `score` was last exact. */
  depth: number;
  /** What the exhaustive search has ruled out. */
  cannotWin: boolean;
  cannotLose: boolean;
  /** For the threat search's next try. */
  allowance: number;
}

/** The likeliest first, and of equals the nearest to the centre. */
export function rootMovesOf(position: GomokuPosition, searcher: Searcher): RootMove[] {
  const { size } = position;
  const middle = (size - 1) / 2;
  const offCentre = ({ cell }: RootMove): number =>
    ((cell % size) - middle) ** 2 + (Math.floor(cell / size) - middle) ** 2;
  const moves = cellsWith(position, EMPTY).map((cell): RootMove => {
    const { prior, threatens, urgency } = searcher.prospectOf(cell);
    return {
      cell,
      prior,
      threatens,
      urgency,
      score: 0,
      depth: 0,
      cannotWin: false,
      cannotLose: false,
      allowance: 2,
    };
  });
  return moves.sort(
    (a, b) => b.urgency - a.urgency || b.prior - a.prior || offCentre(a) - offCentre(b),
  );
}

/** The move's proved result, if it has one. */
export function resultOf({ score, cannotWin, cannotLose }: RootMove): Result | null {
  if (isDecided(score)) return score > 0 ? 'win' : 'loss';
  return cannotWin && cannotLose ? 'draw' : null;
}

/** The score, kept within what is proved. */
export function valueOf({ score, cannotWin, cannotLose }: RootMove): number {
  if (isDecided(score)) return score;
  return Math.min(Math.max(score, cannotLose ? 0 : -DECIDED), cannotWin ? 0 : DECIDED);
}

export function bestCase(move: RootMove): Result {
  return resultOf(move) ?? (move.cannotWin ? 'draw' : 'win');
}

export function worstCase(move: RootMove): Result {
  return resultOf(move) ?? (move.cannotLose ? 'draw' : 'loss');
}

/**
 * Best first. Between the proved wins and losses, the moves with a deeper score come first, and
 * those that have only a bound keep their order.
 */
export function compareMoves(one: RootMove, other: RootMove): number {
  if (isDecided(one.score) || isDecided(other.score)) return other.score - one.score;
  const drawn = Number(resultOf(other) === 'draw') - Number(resultOf(one) === 'draw');
  const undrawn = drawn > 0 ? one : other;
  if (drawn) return undrawn.depth > 0 && valueOf(undrawn) > 0 ? -drawn : drawn;
  return other.depth - one.depth || (one.depth > 0 ? other.score - one.score : 0);
}
