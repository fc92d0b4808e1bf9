// The statistics of a match.
//
// Games are not independent coin tosses: draws, and openings that favour one colour, make a pair
// of games vary less than two tosses would. So both the interval and the test are those of coin
// tosses, with the number of games scaled by how much the pairs were seen to vary.

/** The games of one opening: two, or one while its twin is missing. */
export interface Pair {
  readonly games: number;
  readonly points: number;
  /** 1, or less where other pairs tell the same. */
  readonly weight: number;
}

/** An end is infinite when every game, or none, was won. */
export interface EloEstimate {
  readonly elo: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** Is the difference `elo0` (H0) or `elo1` (H1)? */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
}

export interface SprtState extends Hypotheses {
  /** The log-likelihood ratio; the test ends when it passes `SPRT_BOUND` either way. */
  readonly llr: number;
  readonly accepted: 'H0' | 'H1' | null;
}

const Z_95 = 1.959964;
const SPRT_ERROR_RATE = 0.05;
export const SPRT_BOUND = Math.log((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE);

/** The variance of four tosses, assumed in advance, so that a few equal pairs prove nothing. */
const PRIOR_VARIANCE = 1;
/**
 * A test looks after every pair, and so stops just when the variance happens to seem small. With
 * four tosses it erred up to 9 times in 100 between wide bounds; sixteen hold it to 5.
 */
const SPRT_PRIOR_VARIANCE = 4;

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

export function expectedScore(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

function sumOver(pairs: readonly Pair[], valueOf: (pair: Pair) => number): number {
  return pairs.reduce((sum, pair) => sum + pair.weight * valueOf(pair), 0);
}

/** How many independent games the pairs are worth. */
export function worthOf(pairs: readonly Pair[]): number {
  return sumOver(pairs, (pair) => pair.games);
}

/** The mean score, and how many coin tosses would hold as much evidence. */
function weigh(pairs: readonly Pair[], prior: number): { score: number; tosses: number } {
  const games = worthOf(pairs);
  const score = sumOver(pairs, (pair) => pair.points) / games;
  const seen = sumOver(pairs, (pair) => (pair.points - score * pair.games) ** 2);
  const ofTosses = games * score * (1 - score);
  return { score, tosses: (games * (ofTosses + prior)) / (seen + prior) };
}

/** Wilson's interval, which stays honest near a score of 0 or 1. Needs at least one game. */
export function estimateElo(pairs: readonly Pair[]): EloEstimate {
  const { score, tosses } = weigh(pairs, PRIOR_VARIANCE);
  const pull = Z_95 ** 2 / tosses;
  const centre = (score + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  return {
    elo: eloOf(score),
    low: score === 0 ? -Infinity : eloOf(centre - radius),
    high: score === 1 ? Infinity : eloOf(centre + radius),
  };
}

/** Wald's sequential probability ratio test, wrong one time in twenty under either hypothesis. */
export function testSequentially(pairs: readonly Pair[], { elo0, elo1 }: Hypotheses): SprtState {
  if (pairs.length === 0) return { elo0, elo1, llr: 0, accepted: null };
  const { score, tosses } = weigh(pairs, SPRT_PRIOR_VARIANCE);
  const likelihood = (chance: number): number =>
    score * Math.log(chance) + (1 - score) * Math.log(1 - chance);
  const llr = tosses * (likelihood(expectedScore(elo1)) - likelihood(expectedScore(elo0)));
  const accepted = Math.abs(llr) < SPRT_BOUND ? null : llr > 0 ? 'H1' : 'H0';
  return { elo0, elo1, llr, accepted };
}
