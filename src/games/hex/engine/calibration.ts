// From the network's values to win rates. tools/hex/calibrate.ts shows how well they fit results.
import type { Size } from '../rules/board.js';

const POWER_TIMES_SIDE = 16;
/** What games on 9×9 ask for. Smaller boards have too few upsets to fit a power well. */
const MOST_POWER = 1.6;

/**
 * The network's odds are raised to this power. On a small board a search keeps a lead more often
 * than its mean says, and on the largest, where much can still go wrong, less often.
 */
export function oddsPower({ columns, rows }: Size): number {
  return Math.min(MOST_POWER, POWER_TIMES_SIDE / Math.sqrt(columns * rows));
}

/** A mean of the network's values, as a win rate to show. */
export function calibrate(mean: number, board: Size): number {
  const [wins, losses] = [mean, 1 - mean].map((rate) => rate ** oddsPower(board));
  return wins / (wins + losses);
}
