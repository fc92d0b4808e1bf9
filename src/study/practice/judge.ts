// Whether a move keeps the result that its position had.
import type { Result } from '../../game/analysis.js';
import type { Game, Move } from '../../game/game.js';
import { VERDICTS, type Analyse } from '../review.js';

/** What a position is worth to one player. */
export interface Standing {
  /** Without a proof, `draw` means that the game is still open. */
  readonly result: Result;
  readonly proven: boolean;
  readonly winRate: number;
  /** For the side to move; `null` when the game is over. */
  readonly bestMove: Move | null;
}

const WIN_RATES = { win: 1, draw: 0.5, loss: 0 };
const OPPOSITES = { win: 'loss', draw: 'draw', loss: 'win' } as const;
/** An estimate this far from even is taken for a win or a loss. */
const DECISIVE = 0.3;
/** A review would not mark a move that gives away less. */
const TOLERANCE = Math.min(...VERDICTS.map(({ loss }) => loss));

function certain(result: Result, bestMove: Move | null): Standing {
  return { result, proven: true, winRate: WIN_RATES[result], bestMove };
}

/** For the side to move. */
export async function standingOf<Position>(
  game: Game<Position>,
  analyse: Analyse<Position>,
  position: Position,
): Promise<Standing> {
  const outcome = game.outcome(position);
  if (outcome && !outcome.winner) return certain('draw', null);
  if (outcome) return certain(outcome.winner === game.toMove(position) ? 'win' : 'loss', null);
  const { bestMove, lines, proven } = await analyse(position);
  if (proven) return certain(proven.result, bestMove);
  const { winRate } = lines[0];
  const result = Math.abs(winRate - 0.5) < DECISIVE ? 'draw' : winRate > 0.5 ? 'win' : 'loss';
  return { result, proven: false, winRate, bestMove };
}

/** For the other player. */
export function opposite(standing: Standing): Standing {
  return { ...standing, result: OPPOSITES[standing.result], winRate: 1 - standing.winRate };
}

/** For the player who makes the move. Its `bestMove` is the other's best reply. */
export async function standingAfter<Position>(
  game: Game<Position>,
  analyse: Analyse<Position>,
  position: Position,
  move: Move,
): Promise<Standing> {
  return opposite(await standingOf(game, analyse, game.play(position, move)));
}

export function reaches({ result }: Standing, goal: Result): boolean {
  return WIN_RATES[result] >= WIN_RATES[goal];
}

export function givesAway(before: Standing, after: Standing): boolean {
  return before.winRate - after.winRate >= TOLERANCE;
}

/** A win need only stay a win. In an open game the move must be about as good as the best. */
export function keepsResult(before: Standing, move: Move, after: Standing): boolean {
  if (after.proven && before.proven) return reaches(after, before.result);
  return move === before.bestMove || after.result === 'win' || !givesAway(before, after);
}
