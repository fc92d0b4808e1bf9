// What the positions of a reviewed game are worth.
import type { Analysis, Chances, Proof } from '../game/analysis.js';
import { opposedChances } from '../game/chances.js';
import type { Game, Move } from '../game/game.js';
import type { MoveNode } from '../records/record.js';

/** What a move is worth to the player who makes it. */
export interface MoveValue {
  /** The expected result, from 0 to 1. */
  readonly winRate: number;
  /** Checkers: a man is 100. */
  readonly score?: number;
  /** Checkers, where the engine was asked. An older review has none. */
  readonly chances?: Chances;
  readonly proven: Proof['result'] | null;
}

export type Analyse<Position> = (position: Position) => Promise<Analysis>;

/** A position's worth to the side to move, and the line that shows it. */
export interface Evaluation extends MoveValue {
  readonly pv: readonly Move[];
}

export type Evaluate<Position> = (position: Position) => Promise<Evaluation>;

const WIN_RATES = { win: 1, draw: 0.5, loss: 0 };
const OPPOSITES = { win: 'loss', draw: 'draw', loss: 'win' } as const;

function certain(result: Proof['result']): Evaluation {
  return { winRate: WIN_RATES[result], proven: result, pv: [] };
}

/** Every move hands the turn to the other player, even a swap of sides, which keeps the colour. */
export function forMover({ winRate, score, chances, proven }: MoveValue): MoveValue {
  return {
    winRate: 1 - winRate,
    score: score === undefined ? undefined : 0 - score,
    ...(chances && { chances: opposedChances(chances) }),
    proven: proven && OPPOSITES[proven],
  };
}

/**
 * Real games go on past a draw by the rules. In such a game the draw rules count for neither side:
 * each position is judged without its past, which its text leaves out.
 */
export function evaluator<Position>(
  game: Game<Position>,
  nodes: readonly MoveNode<Position>[],
  analyse: Analyse<Position>,
): Evaluate<Position> {
  const ignoresDraws = nodes.some(
    ({ position, children }) => children[0]?.move && game.outcome(position)?.winner === null,
  );
  return async (played) => {
    const position = ignoresDraws ? game.parsePosition(game.formatPosition(played)) : played;
    const outcome = game.outcome(position);
    if (outcome?.winner) return certain(outcome.winner === game.toMove(position) ? 'win' : 'loss');
    const [best] = outcome ? [] : (await analyse(position)).lines;
    if (!best) return certain('draw');
    const { winRate, score, chances, proven, pv } = best;
    return { ...(proven ? certain(proven.result) : { winRate, proven }), score, chances, pv };
  };
}
