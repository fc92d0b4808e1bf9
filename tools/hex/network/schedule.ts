// How much training learns from, and how fast.

/** In a round the first shard learns from what all shards have played since the last. */
export const ROUNDS_A_GENERATION = 25;
/** A trained network waits for so many files of games, or it would forget what it knew. */
export const FILES_TO_BEGIN = 8;
/** So many of the newest files are learnt from: older ones came from a weaker player. */
export const WINDOW_FILES = 60;
/** How often a position is learnt from, on average. */
const PASSES = 2;
/** One core learns. When the others play more than this in a round, the passes get fewer. */
const MOST_FILES = 4;
const COOLING_SHARE = 0.7;

/** How many files' worth of positions a round learns from. */
export function lessonsFor(freshFiles: number): number {
  return PASSES * Math.min(freshFiles, MOST_FILES);
}

/** The share of the first learning rate, which runs out at the end. */
export function paceOf(round: number, rounds: number): number {
  return Math.min(1, (rounds - round) / (COOLING_SHARE * rounds));
}
