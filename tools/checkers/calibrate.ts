// Fits the curve of `winRateOf` to games of the engine against itself, and checks the present one.
import { Command } from 'commander';
import { BALLOTS } from '../../src/games/checkers/rules/ballots.js';
import { isDecided, winRateOf } from '../../src/games/checkers/engine/scores.js';
import { engines } from '../../src/games/checkers/engines.js';
import { checkers } from '../../src/games/checkers/rules/game.js';
import type { CheckersTasks } from '../../src/games/checkers/tasks.js';
import { integer } from '../../src/cli/options.js';
import { formatTable } from '../../src/cli/output.js';
import { playMoves } from '../../src/game/game.js';
import { createControl } from '../../src/runtime/task-control.js';
import { MAX_SEED } from '../../src/base/limits.js';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { toolHost } from '../host.js';

/** A score and the game's result, both for the side that was ahead. */
interface Observation {
  readonly score: number;
  readonly result: number;
}

/** Random moves after the ballot, so that every size of advantage occurs. */
const RANDOM_PLIES = 2;
/** Long shuffles in a drawn ending would outweigh all the rest. */
const MOST_QUIET_PLIES = 8;
const BAND_EDGES = [0, 10, 20, 30, 45, 60, 80, 100, 150, Infinity];

async function playGame(
  engine: CheckersTasks,
  nodes: number,
  random: () => number,
): Promise<Observation[]> {
  let position = playMoves(checkers, checkers.start(), pickOne(BALLOTS, random).moves);
  for (let ply = 0; ply < RANDOM_PLIES; ply++) {
    position = checkers.play(position, pickOne(checkers.legalMoves(position), random));
  }
  const blackScores: number[] = [];
  for (let reuse = false; ; reuse = true) {
    const { lines, proven } = await engine.analyse({ position, nodes, reuse }, createControl());
    const sign = position.toMove === 'first' ? 1 : -1;
    if (proven) {
      const blackResult = sign * { win: 1, draw: 0, loss: -1 }[proven.result];
      return blackScores.map((score) => ({
        score: Math.abs(score),
        result: (1 + Math.sign(score) * blackResult) / 2,
      }));
    }
    const [{ move, score = 0 }] = lines;
    if (!isDecided(score) && position.history.length <= MOST_QUIET_PLIES)
      blackScores.push(sign * score);
    position = checkers.play(position, move);
  }
}

/** The curve of least squared error, on a grid. */
function fitCurve(observations: readonly Observation[]): { linear: number; square: number } {
  let best = { linear: 0, square: 0, error: Infinity };
  for (let linear = 0; linear <= 0.05; linear += 0.001) {
    for (let square = 0; square <= 0.002; square += 0.00002) {
      const error = observations.reduce(
        (sum, { score, result }) => sum + (winRateOf(score, { linear, square }) - result) ** 2,
        0,
      );
      if (error < best.error) best = { linear, square, error };
    }
  }
  return best;
}

function reliabilityTable(observations: readonly Observation[]): string {
  const rows = BAND_EDGES.slice(1).map((edge, band) => {
    const within = observations.filter(({ score }) => score >= BAND_EDGES[band] && score < edge);
    const percent = (valueOf: (each: Observation) => number): string =>
      ((100 * within.reduce((sum, each) => sum + valueOf(each), 0)) / within.length).toFixed(1);
    const predicted = percent(({ score }) => winRateOf(score));
    return [`${BAND_EDGES[band]}`, `${within.length}`, predicted, percent(({ result }) => result)];
  });
  return formatTable([['score from', 'positions', 'predicted %', 'scored %'], ...rows]);
}

await new Command('calibrate')
  .option('--games <count>', 'games to play', integer(1), 500)
  .option('--nodes <count>', 'nodes a move', integer(1), 10_000)
  .option('--seed <number>', 'the seed of the openings', integer(0, MAX_SEED), 1)
  .action(async ({ games, nodes, seed }: { games: number; nodes: number; seed: number }) => {
    const engine = await engines.wasm(toolHost);
    const random = seededRandom(seed);
    const observations: Observation[] = [];
    for (let game = 0; game < games; game++) {
      observations.push(...(await playGame(engine, nodes, random)));
    }
    const { linear, square } = fitCurve(observations);
    console.log(reliabilityTable(observations));
    console.log(`Best curve: linear ${linear.toFixed(3)}, square ${square.toFixed(5)}`);
  })
  .parseAsync();
