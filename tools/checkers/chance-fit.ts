// The model of `chancesOf` under which some games' results are likeliest.
import {
  CHANCE_MODEL,
  chancesOf,
  type ChanceModel,
} from '../../src/games/checkers/engine/chances.js';
import { formatTable } from '../../src/cli/output.js';
import type { Result } from '../../src/game/analysis.js';
import type { PlayedGame } from './calibration-games.js';

/** A score and the game's result, both for the side that was ahead. */
export interface Observation {
  readonly score: number;
  readonly pieces: number;
  readonly result: Result;
}

const RESULTS = ['win', 'draw', 'loss'] as const;
/** Long shuffles in an ending would outweigh all the rest. */
const MOST_QUIET_PLIES = 8;
const FIT_STEPS = [8, 4, 2, 1, 0.5];
const SCORE_EDGES = [0, 10, 20, 30, 45, 70, Infinity];
const PIECE_EDGES = [0, 11, 18, 25];

export function observationsOf({ result, plies }: PlayedGame): Observation[] {
  return plies
    .filter(({ quiet }) => quiet <= MOST_QUIET_PLIES)
    .map(({ score, pieces }) => ({
      score: Math.abs(score),
      pieces,
      result: RESULTS[1 - (score < 0 ? -result : result)],
    }));
}

function mean(
  observations: readonly Observation[],
  valueOf: (each: Observation) => number,
): number {
  return observations.reduce((sum, each) => sum + valueOf(each), 0) / observations.length;
}

export function logLoss(observations: readonly Observation[], model: ChanceModel): number {
  return mean(
    observations,
    ({ score, pieces, result }) => -Math.log(chancesOf(score, pieces, model)[result]),
  );
}

function neighboursOf(model: ChanceModel, step: number): ChanceModel[] {
  return (['lead', 'spread'] as const).flatMap((name) => {
    const [early, late] = model[name];
    return [-step, step]
      .flatMap((change) => [[early + change, late] as const, [early, late + change] as const])
      .filter((pair) => Math.min(...pair) > 0)
      .map((pair) => ({ ...model, [name]: pair }));
  });
}

/** Moves one number at a time, in ever smaller steps. */
export function fitModel(observations: readonly Observation[]): ChanceModel {
  let best = CHANCE_MODEL;
  for (const step of FIT_STEPS) {
    for (let better: ChanceModel | undefined = best; better;) {
      best = better;
      const loss = logLoss(observations, best);
      better = neighboursOf(best, step).find((model) => logLoss(observations, model) < loss);
    }
  }
  return best;
}

function bandsOf(edges: readonly number[]): { from: number; holds(value: number): boolean }[] {
  return edges
    .slice(0, -1)
    .map((from, band) => ({ from, holds: (value) => value >= from && value < edges[band + 1] }));
}

/** What the present model says, beside what happened. */
export function reliabilityTable(observations: readonly Observation[]): string {
  const rows = bandsOf(PIECE_EDGES).flatMap((pieces) =>
    bandsOf(SCORE_EDGES).map((score) => {
      const within = observations.filter(
        (one) => pieces.holds(one.pieces) && score.holds(one.score),
      );
      const percents = (chanceOf: (each: Observation, result: Result) => number): string =>
        RESULTS.map((result) =>
          Math.round(100 * mean(within, (one) => chanceOf(one, result))),
        ).join('/');
      const predicted = percents((one, result) => chancesOf(one.score, one.pieces)[result]);
      const played = percents((one, result) => Number(one.result === result));
      return [`${pieces.from}`, `${score.from}`, `${within.length}`, predicted, played];
    }),
  );
  return formatTable([['pieces from', 'score from', 'positions', 'predicted', 'played'], ...rows]);
}
