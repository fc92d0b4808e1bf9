// From the network's values to win rates. tools/hex/calibrate.ts shows how well they fit results.
import type { Size } from '../rules/board.js';

const POWER_TIMES_SIDE = 22;
/** The most that games have asked for. Smaller boards have too few upsets to fit one. */
const MOST_POWER = 3;

/**
 * The network learns from hasty games, in which a lead is often thrown away. A real search keeps
 * it better, and the smaller the board, the more so. The network's odds are raised to this power.
 */
export function oddsPower({ columns, rows }: Size): number {
  return Math.min(MOST_POWER, POWER_TIMES_SIDE / Math.sqrt(columns * rows));
}

/** A mean of the network's values, as a win rate to show. */
export function calibrate(mean: number, board: Size): number {
  const [wins, losses] = [mean, 1 - mean].map((rate) => rate ** oddsPower(board));
  return wins / (wins + losses);
}
