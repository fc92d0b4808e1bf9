// Analysis for games that are solved exactly, where every move has a proven value.
import type { Analysis, Line, Proof, SearchOptions } from './analysis.js';
import type { Move } from './game.js';
import { MAX_LEVEL } from '../base/limits.js';
import { pickOne, seededRandom } from '../base/random.js';

const WIN_RATES = { win: 1, draw: 0.5, loss: 0 };
const OPPOSITES = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** What a move is worth to its maker, given what it leaves the opponent. */
export function valueOfMove({ result, plies }: Proof): Proof {
  return { result: OPPOSITES[result], plies: plies === null ? null : plies + 1 };
}

/** Orders values best first: the winner hurries and the loser delays. */
export function compareValues(one: Proof, other: Proof): number {
  const longer = (one.plies ?? 0) - (other.plies ?? 0);
  return (
    WIN_RATES[other.result] - WIN_RATES[one.result] || (one.result === 'win' ? longer : -longer)
  );
}

/** `proven` is `null` for a move that was not solved before a stop. */
export function solvedLine(pv: readonly Move[], proven: Proof | null): Line {
  return { move: pv[0], winRate: WIN_RATES[proven?.result ?? 'draw'], pv, proven };
}

/**
 * Ranks the lines of all legal moves. Below full strength the best move is sometimes replaced by
 * any move; `salt` is a number that differs from position to position.
 */
export function rankSolvedLines(
  all: readonly Line[],
  { lines = 1, level = MAX_LEVEL, seed = 1 }: SearchOptions,
  salt: number,
): Pick<Analysis, 'bestMove' | 'lines'> {
  const ranked = all.toSorted((one, other) =>
    one.proven && other.proven
      ? compareValues(one.proven, other.proven)
      : other.winRate - one.winRate,
  );
  const random = seededRandom(seed ^ Math.imul(salt, 0x2c1b3c6d));
  const errs = ranked.length > 0 && random() * MAX_LEVEL >= level;
  const chosen = errs ? pickOne(ranked, random) : ranked[0];
  if (!chosen) return { bestMove: null, lines: [] };
  const others = ranked.filter((line) => line !== chosen);
  return { bestMove: chosen.move, lines: [chosen, ...others].slice(0, lines) };
}
