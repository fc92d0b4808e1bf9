// Scores are for the side to move, and a man is 100. A loss in n plies is n - WIN.
// assembly/checkers/search/scores.ts has the same constants.

import { FAR } from '../tables/values.js';

export const WIN = 20_000;
/** A score beyond this is a forced result, never an estimate. */
export const DECIDED = 19_000;
/** The depth of a search that prunes nothing, and that only the distance to the end bounds. */
export const EXHAUSTIVE = 127;

export function isDecided(score: number): boolean {
  return Math.abs(score) > DECIDED;
}

/** The plies to the end that a decided score stands for. */
export function pliesOf(score: number): number {
  return WIN - Math.abs(score);
}

/** A score beyond this is a win or a loss within the plies that it stands for. */
export const NEAR = WIN - FAR;

/** Whether a score rests on a result of the tables that has no distance. Its plies only rank it. */
export function isFar(score: number): boolean {
  return isDecided(score) && Math.abs(score) <= NEAR;
}

/** The score of a move, given that of the position after it. */
export function scoreOfMove(scoreAfter: number): number {
  return isDecided(scoreAfter) ? Math.sign(scoreAfter) - scoreAfter : 0 - scoreAfter;
}
