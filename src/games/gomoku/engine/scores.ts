// Scores are for the side to move, and count the log-odds of a win in 256ths.
// assembly/gomoku/search/scores.ts has the same constants.

/** A win is worth this, less the stones on the board when it is complete, at the latest. */
export const WIN = 20_000;
/** A score beyond this is a proof, never an estimate. */
export const DECIDED = 19_000;
/** A win against every defence that looks like one, with the idle cells still to be tried. */
export const LIKELY = 9000;
export const POINTS_A_LOG_ODD = 256;

/** A search finds every win in three plies first, so a proof this short is also the shortest. */
export const MOST_EXACT_PLIES = 6;
/** Only a proof is certain. */
const SUREST_ESTIMATE = 0.999;

export function isDecided(score: number): boolean {
  return Math.abs(score) > DECIDED;
}

/** The most plies that a decided game can last, from a position with so many stones. */
export function pliesOf(score: number, stones: number): number {
  return WIN - Math.abs(score) - stones;
}

/** The expected result of the engine's games against itself; a draw is a half. */
export function winRateOf(score: number): number {
  if (isDecided(score)) return score > 0 ? 1 : 0;
  const rate = 1 / (1 + Math.exp(-score / POINTS_A_LOG_ODD));
  return Math.min(Math.max(rate, 1 - SUREST_ESTIMATE), SUREST_ESTIMATE);
}
