// Scores are for the side to move, and a man is 100. A loss in n plies is n - WIN.

export const WIN = 20_000;
/** A score beyond this is a forced result, never an estimate. */
export const DECIDED = 19_000;

export const MAX_PLY = 127;
export const MAX_DEPTH = 100;
/** The depth of a search that only the distance to the end bounds; see `search`. */
export const EXHAUSTIVE = 127;

export const QUIET_PLIES_TO_DRAW = 80;
/** From this many quiet plies on, the 40-move rule is within sight of the search. */
export const QUIET_PLIES_NEAR_DRAW = 60;

/** @inline */
export function isDecided(score: i32): bool {
  return abs(score) > DECIDED;
}
