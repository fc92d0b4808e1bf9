// From a score to the chances of a win, a draw and a loss. tools/checkers/calibrate.ts fits them.
import type { Chances } from '../../../game/analysis.js';
import { certainChances, ofThousandths } from '../../../game/chances.js';
import { isDecided } from './scores.js';

/**
 * The chance of a win is a logistic curve in the score, and that of a loss its mirror image. The
 * rest is drawn. Each pair gives a value with 24 pieces and with 6, between which it runs straight.
 */
export interface ChanceModel {
  /** The score at which half the games are won. */
  readonly lead: readonly [number, number];
  /** The points that multiply the odds of a win by e. */
  readonly spread: readonly [number, number];
}

export const CHANCE_MODEL: ChanceModel = { lead: [28.5, 13], spread: [7.5, 2.5] };

const PIECES = { most: 24, fewest: 6 };
/** However large a lead, only a proof is certain. */
const MOST_CHANCE = 0.998;

export function chancesOf(score: number, pieces: number, model = CHANCE_MODEL): Chances {
  const lateness = Math.min(1, (PIECES.most - pieces) / (PIECES.most - PIECES.fewest));
  const now = ([early, late]: readonly [number, number]): number =>
    early + lateness * (late - early);
  const winChance = (lead: number): number =>
    Math.min(MOST_CHANCE, 1 / (1 + Math.exp((now(model.lead) - lead) / now(model.spread))));
  const [win, loss] = [winChance(score), winChance(-score)];
  return { win, draw: 1 - win - loss, loss };
}

/** A line's fields. */
export function estimateOf(score: number, pieces: number): { winRate: number; chances: Chances } {
  const exact = isDecided(score)
    ? certainChances(score > 0 ? 'win' : 'loss')
    : chancesOf(score, pieces);
  return ofThousandths(Math.round(1000 * exact.win), Math.round(1000 * exact.loss));
}
