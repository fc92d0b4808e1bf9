// The power of the odds that best fits win rates to results: a logistic regression with one weight.

/** Black's win rates through a game, and how it ended. */
export interface RatedGame {
  readonly blackRates: readonly number[];
  readonly blackWon: boolean;
}

export interface Fit {
  readonly power: number;
  /** The standard error. The win rates of a game share one result, so they count as one sample. */
  readonly error: number;
}

/** Newton's method nears the best power from 0 in fewer steps than these. */
const STEPS = 20;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** How the log likelihood of a game rises with the power, and how fast that rise falls. */
function derivatives({ blackRates, blackWon }: RatedGame, power: number): [number, number] {
  let [slope, curvature] = [0, 0];
  for (const rate of blackRates.filter((each) => each > 0 && each < 1)) {
    const logOdds = Math.log(rate / (1 - rate));
    const chance = 1 / (1 + Math.exp(-power * logOdds));
    slope += logOdds * (+blackWon - chance);
    curvature += logOdds ** 2 * chance * (1 - chance);
  }
  return [slope, curvature];
}

/** There is no best power if the side that was ahead always won. */
export function fitPower(games: readonly RatedGame[]): Fit | undefined {
  const hasUpset = ({ blackRates, blackWon }: RatedGame): boolean =>
    blackRates.some((rate) => (blackWon ? rate < 0.5 : rate > 0.5));
  if (!games.some(hasUpset)) return undefined;
  let [power, error] = [0, 0];
  for (let step = 0; step < STEPS; step++) {
    const each = games.map((game) => derivatives(game, power));
    const slopes = each.map(([slope]) => slope);
    const curvature = sum(each.map(([, ofGame]) => ofGame));
    power += sum(slopes) / curvature;
    error = Math.hypot(...slopes) / curvature;
  }
  return { power, error };
}
