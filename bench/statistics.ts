import { pickOne, seededRandom } from '../src/base/random.js';
import type { Ratio } from './report.js';

const RESAMPLES = 2000;

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/**
 * The ratio of the median times. Its interval is a bootstrap that resamples whole rounds, so that
 * a slow spell of the machine weighs on both sides alike.
 */
export function speedRatio(slowMs: readonly number[], fastMs: readonly number[]): Ratio {
  const ratioOver = (rounds: number[]): number =>
    median(rounds.map((round) => slowMs[round])) / median(rounds.map((round) => fastMs[round]));
  const rounds = [...slowMs.keys()];
  const random = seededRandom(1);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    ratioOver(rounds.map(() => pickOne(rounds, random))),
  );
  return {
    value: ratioOver(rounds),
    low: quantile(resampled, 0.025),
    high: quantile(resampled, 0.975),
  };
}
