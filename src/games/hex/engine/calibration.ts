// From the network's values to win rates. tools/hex/calibrate.ts shows how well they fit results.

/**
 * The network learns from hasty games, and a search's mean takes in moves that it only tried. So a
 * lead is kept more often than the mean says, and its odds are raised to this power.
 */
export const ODDS_POWER = 1.3;

/** A mean of the network's values, as a win rate to show. */
export function calibrate(mean: number): number {
  const [wins, losses] = [mean, 1 - mean].map((rate) => rate ** ODDS_POWER);
  return wins / (wins + losses);
}
